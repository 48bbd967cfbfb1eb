#include "core/document/files.h"
#include "tests/fuzz/targets.h"
#include "tests/test_support.h"

using namespace steelyard;

class FuzzSeedsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachSeedIsTakenAndBreaksNoPromise() {
        for (const fuzz::Target& target : fuzz::targets()) {
            const auto folder = std::filesystem::path(STEELYARD_FUZZ_FOLDER) / "seeds" / target.name;
            for (const std::filesystem::path& seed : std::filesystem::directory_iterator(folder)) {
                try {
                    // A seed that is refused would lead the fuzzer nowhere.
                    QVERIFY2(target.check(readFile(seed)), seed.string().c_str());
                } catch (const std::exception& broken) {
                    QFAIL((seed.string() + ": " + broken.what()).c_str());
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(FuzzSeedsTest)
#include "fuzz_seeds_test.moc"
