#include "core/analysis/compare/process.h"

#include "core/support/error.h"

#ifndef _WIN32
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <array>
#include <system_error>

namespace steelyard {

#ifdef _WIN32

std::optional<std::string> outputOfProgram(std::vector<std::string> words) {
    throw Error(Core::tr("cannot run %1 on this system; compare two folders instead").arg(words.front()));
}

#else

std::optional<std::string> outputOfProgram(std::vector<std::string> words) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    const auto failure = [&](int code) {
        return Error(Core::tr("cannot run %1: %2").arg(words.front(), std::generic_category().message(code)));
    };
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw failure(errno);
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    const int refusal = posix_spawnp(&child, arguments.front(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);

    std::string output;
    std::array<char, 16384> buffer{};
    for (ssize_t count = 1; count > 0 || (count < 0 && errno == EINTR);) {
        count = read(ends[0], buffer.data(), buffer.size());
        output.append(buffer.data(), std::max<ssize_t>(count, 0));
    }
    close(ends[0]);
    if (refusal != 0) {
        throw failure(refusal);
    }
    int status = -1;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0 ? std::optional(std::move(output)) : std::nullopt;
}

#endif

} // namespace steelyard
