// An engine on the Gomocup protocol that takes the first empty point, and has the fault that it is asked for:
//   mock_engine FAULT [LOG]
// It adds each command to LOG, and starts a child. Both hold a lock on LOG for as long as they live.

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <fstream>
#include <iostream>
#include <set>
#include <sstream>
#include <string>
#include <utility>

namespace {

/// Longer than any test, yet not for ever if one fails.
[[noreturn]] void hang() {
    sleep(120);
    _exit(0);
}

class MockEngine {
public:
    explicit MockEngine(std::string fault) : fault_(std::move(fault)) {}

    void greet() const {
        if (fault_ == "banner") {
            say("Welcome to Mock \x1b[1m1.0");
        } else if (fault_ == "talkative") {
            say("MESSAGE loading\r\n\r\nDEBUG " + std::string(100'000, 'x'));
            std::cerr << std::string(200'000, 'e') << std::flush;
        } else if (fault_ == "stillborn") {
            std::cerr << "no weights\n";
            _exit(3);
        }
    }

    void obey(const std::string& line) {
        std::istringstream words(line);
        std::string command;
        words >> command;
        if (std::exchange(deaf_, false) && command != "END") {
            if (command != "ABOUT") {
                say("ERROR lost the first word of " + command);
            }
        } else if (command == "START" || command == "RECTSTART") {
            words >> width_;
            say(fault_ == "fussy" ? "ERROR unsupported size" : "OK");
        } else if (command == "ABOUT" && fault_ != "no_about") {
            say(R"(name="Mock")");
        } else if (command == "END" && fault_ != "stubborn") {
            _exit(0);
        } else if (command == "SWAP2BOARD" || command == "BOARD") {
            swapping_ = command != "BOARD";
        } else if (command == "TURN" || command == "PLAY") {
            words >> last_;
            taken_.insert(last_);
            command == "TURN" ? move() : say(last_);
        } else if (command == "BEGIN" || command == "DONE") {
            std::exchange(swapping_, false) ? swap() : move();
        } else if (command.find(',') != std::string::npos) {
            const bool hasOwner = command.find(',') != command.rfind(',');
            if (fault_ == "owners" && !hasOwner) {
                say("ERROR whose stone?");
            }
            last_ = command.substr(0, hasOwner ? command.rfind(',') : std::string::npos);
            taken_.insert(last_);
        }
    }

private:
    static void say(const std::string& line) { std::cout << line << '\r' << std::flush; }

    std::string take() {
        for (int place = 0;; ++place) {
            std::string point = std::to_string(place % width_) + "," + std::to_string(place / width_);
            if (taken_.insert(point).second) {
                return point;
            }
        }
    }

    void swap() {
        if (fault_ == "swapper" && !taken_.empty()) {
            say("SWAP");
            return;
        }
        const int stones = taken_.empty() ? 3 : (fault_ == "adder" && taken_.size() == 3 ? 2 : 1);
        std::string points;
        for (int stone = 0; stone < stones; ++stone) {
            points += take() + " ";
        }
        say(points);
    }

    void move() {
        if (fault_ == "hang") {
            hang();
        } else if (fault_ == "die") {
            _exit(7);
        } else if (fault_ == "flood") {
            alarm(120);
            while (std::cout) {
                say("MESSAGE thinking");
            }
        } else if (fault_ == "occupied") {
            say(last_);
        } else if (fault_ == "off_board") {
            say("3,99");
        } else if (fault_ == "gibberish") {
            say("resign");
        } else {
            say((fault_ == "talkative" ? "message depth \n- value 3\nSUGGEST " : "") + take());
            deaf_ = fault_ == "dazed";
        }
    }

    std::string fault_;
    int width_ = 15;
    std::set<std::string> taken_;
    std::string last_;
    bool swapping_ = false;
    /// To the next line.
    bool deaf_ = false;
};

} // namespace

int main(int argc, char** argv) {
    MockEngine engine(argc > 1 ? argv[1] : "");
    std::ofstream log;
    if (argc > 2) {
        log.open(argv[2], std::ios::app);
        flock(open(argv[2], O_RDONLY), LOCK_SH);
        if (fork() == 0) {
            hang();
        }
    }
    engine.greet();
    for (std::string line; std::getline(std::cin, line);) {
        log << line.substr(0, line.find('\r')) << '\n' << std::flush;
        engine.obey(line);
    }
    // Some real engines do not end with their input either.
    hang();
}
