// Runs a program without its output, and prints the most memory that it held, in kilobytes. A child's figure starts
// at its parent's, so the parent has to be a program as small as this.

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <iostream>

int main(int argc, char** argv) {
    const pid_t child = argc > 1 ? fork() : -1;
    if (child == 0) {
        dup2(creat("/dev/null", 0), STDOUT_FILENO);
        execv(argv[1], argv + 1);
        _exit(1);
    }
    int status = 1;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
        return 1;
    }
    std::cout << usage.ru_maxrss << '\n';
    return 0;
}
