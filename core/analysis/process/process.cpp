#include "core/analysis/process/process.h"

#include "core/document/file_names.h"
#include "core/support/error.h"
#include "core/support/ids.h"

// Boost 1.74 leaves these two out.
#include <algorithm>
#include <utility>

#ifdef _WIN32
// And this one, and a mark that only Microsoft's headers have.
#include <boost/winapi/handle_info.hpp>
#if defined(__MINGW32__) && !defined(__kernel_entry)
#define __kernel_entry
#endif
#endif

#include <boost/asio/write.hpp>
#include <boost/filesystem/operations.hpp>
#include <boost/process/args.hpp>
#include <boost/process/async_pipe.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/group.hpp>
#include <boost/process/io.hpp>
#include <boost/process/search_path.hpp>

#ifdef _WIN32
#include <boost/process/windows.hpp>
#endif

#include <mutex>

namespace steelyard {
namespace {

namespace asio = boost::asio;
namespace bp = boost::process;

/// How often a wait looks for a stop, and for an exit that left the output open.
constexpr std::chrono::milliseconds lookEvery{20};
constexpr std::size_t longestComplaint = 1000;

#ifdef _WIN32

void withholdFromChildren(HANDLE handle) {
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, 0);
}

/// Ends the group if this process ends without doing so.
class Keeper {
public:
    explicit Keeper(bp::group& group) {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(group.native_handle(), JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    }

    void wait() {}
    void holdOpen(HANDLE /*end*/) {}
};

const auto& noWindow = bp::windows::create_no_window;

std::string argumentOf(const std::string& word) {
    return word;
}

#else

void withholdFromChildren(int descriptor) {
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

/// Ends the group if this process ends without doing so, as at a second Ctrl-C or a crash. It is a shell that leads
/// the group, and waits for the end of a pipe that only this process holds.
class Keeper {
public:
    explicit Keeper(bp::group& group) {
        withholdFromChildren(lifeline_.native_sink());
        shell_ = bp::child(bp::exe = "/bin/sh", bp::args = {"-c", "read line; kill -s KILL -- -$$"}, group,
                           (bp::std_in < lifeline_), (bp::std_out & bp::std_err) > bp::null);
    }
    Keeper(const Keeper&) = delete;
    Keeper& operator=(const Keeper&) = delete;
    ~Keeper() { close(held_); }

    void wait() {
        std::error_code ignored;
        shell_.wait(ignored);
    }

    /// A write to a pipe that nobody can read would end this process by a signal.
    void holdOpen(int readingEnd) { held_ = fcntl(readingEnd, F_DUPFD_CLOEXEC, 0); }

private:
    bp::pipe lifeline_;
    bp::child shell_;
    int held_ = -1;
};

const bp::detail::handler noWindow;

/// Boost takes the front() of each argument, which an empty string lacks. The program sees no difference.
std::string argumentOf(const std::string& word) {
    return word + '\0';
}

#endif

boost::filesystem::path programNamed(const std::string& name) {
    boost::filesystem::path given(pathFromUtf8(name).native());
    boost::system::error_code ignored;
    if (given.has_parent_path()) {
        if (!is_regular_file(given, ignored)) {
            throw Error(Core::tr("cannot run %1: there is no such file").arg(name));
        }
        return given;
    }
    boost::filesystem::path found = bp::search_path(given);
    if (found.empty()) {
        throw Error(is_regular_file(given, ignored)
                        ? Core::tr("cannot run %1: it is not on the search path; write ./%1").arg(name)
                        : Core::tr("cannot run %1: it is not on the search path").arg(name));
    }
    return found;
}

} // namespace

class Process::Running {
public:
    Running(const boost::filesystem::path& program, const std::vector<std::string>& arguments) {
        withholdFromChildren(input_.native_sink());
        withholdFromChildren(output_.pipe.native_source());
        withholdFromChildren(errors_.pipe.native_source());
        keeper_.holdOpen(input_.native_source());
        // Wide on Windows, where narrow text is not UTF-8.
        std::vector<std::filesystem::path::string_type> words(arguments.size());
        std::ranges::transform(arguments, words.begin(),
                               [](const std::string& word) { return pathFromUtf8(word).native(); });
        try {
            child_ = bp::child(bp::exe = program.native(), bp::args = words, group_, noWindow, (bp::std_in < input_),
                               (bp::std_out > output_.pipe), (bp::std_err > errors_.pipe));
        } catch (const std::system_error&) {
            endAll();
            throw;
        }
        listen(output_);
        listen(errors_);
    }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() { endAll(); }

    void write(std::string_view bytes) {
        unsent_ += bytes;
        send();
    }

    std::string read(Clock::time_point deadline, const std::stop_token& stop) {
        while (output_.bytes.empty() && !ended_ && Clock::now() < deadline) {
            if (stop.stop_requested()) {
                throw Cancelled();
            }
            // What it wrote before it exited is in the pipes by now, so one more look finds it.
            std::error_code ignored;
            const bool exited = !child_.running(ignored);
            const std::chrono::milliseconds wait = exited || output_.closed ? std::chrono::milliseconds(1) : lookEvery;
            const bool quiet = events_.run_one_until(std::min(deadline, Clock::now() + wait)) + events_.poll_one() == 0;
            ended_ = exited && quiet;
            errors_.bytes.erase(0, errors_.bytes.size() - std::min(errors_.bytes.size(), longestComplaint));
        }
        return std::exchange(output_.bytes, {});
    }

    [[nodiscard]] bool hasEnded() const { return ended_; }
    [[nodiscard]] int status() const { return child_.exit_code(); }
    [[nodiscard]] const std::string& complaints() const { return errors_.bytes; }

private:
    struct Stream {
        bp::async_pipe pipe;
        std::array<char, 16384> buffer{};
        std::string bytes;
        bool closed = false;
    };

    static void listen(Stream& stream) {
        stream.pipe.async_read_some(asio::buffer(stream.buffer),
                                    [&stream](const boost::system::error_code& fault, std::size_t count) {
                                        stream.bytes.append(stream.buffer.data(), count);
                                        stream.closed = fault.failed();
                                        if (!stream.closed) {
                                            listen(stream);
                                        }
                                    });
    }

    void send() {
        if (!sending_.empty() || unsent_.empty()) {
            return;
        }
        sending_.swap(unsent_);
        asio::async_write(input_, asio::buffer(sending_), [this](const boost::system::error_code&, std::size_t) {
            sending_.clear();
            send();
        });
    }

    void endAll() {
        std::error_code ignored;
        group_.terminate(ignored);
        keeper_.wait();
        // It may have left the group.
        if (child_.valid() && child_.running(ignored)) {
#ifndef _WIN32
            kill(child_.id(), SIGKILL);
#endif
            child_.wait(ignored);
        }
    }

    bp::group group_;
    Keeper keeper_{group_};
    asio::io_context events_;
    asio::executor_work_guard<asio::io_context::executor_type> keepsWaiting_{events_.get_executor()};
    bp::async_pipe input_{events_};
    Stream output_{bp::async_pipe(events_)};
    Stream errors_{bp::async_pipe(events_)};
    std::string sending_;
    std::string unsent_;
    bp::child child_;
    bool ended_ = false;
};

Process::Process(const std::vector<std::string>& words) {
    const boost::filesystem::path program = programNamed(words.at(0));
    std::vector<std::string> arguments(words.size() - 1);
    std::transform(words.begin() + 1, words.end(), arguments.begin(), argumentOf);
    // Open pipes belong to the whole process, so a child that another thread started now would inherit these.
    static std::mutex starting;
    const std::scoped_lock lock(starting);
    try {
        running_ = std::make_unique<Running>(program, arguments);
    } catch (const std::system_error& error) {
        throw Error(Core::tr("cannot run %1: %2").arg(words.front(), error.code().message()));
    }
}

Process::~Process() = default;

void Process::write(std::string_view bytes) {
    running_->write(bytes);
}

std::string Process::read(Clock::time_point deadline, const std::stop_token& stop) {
    return running_->read(deadline, stop);
}

bool Process::hasEnded() const {
    return running_->hasEnded();
}

int Process::status() const {
    return running_->status();
}

std::string Process::lastComplaint() const {
    const std::string_view all = running_->complaints();
    const std::string_view text = all.substr(0, all.find_last_not_of(" \t\r\n") + 1);
    return std::string(trimmed(text.substr(text.rfind('\n') + 1)));
}

void requireProgram(const std::string& name) {
    static_cast<void>(programNamed(name));
}

std::optional<std::string> outputOfProgram(const std::vector<std::string>& words) {
    Process process(words);
    std::string output;
    while (!process.hasEnded()) {
        output += process.read(Process::Clock::time_point::max());
    }
    return process.status() == 0 ? std::optional(std::move(output)) : std::nullopt;
}

} // namespace steelyard
