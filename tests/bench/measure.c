/* measure INPUT PROGRAM [ARG...]
 *
 * Runs a program with INPUT as stdin and a drained pipe as stdout, then prints its CPU seconds,
 * peak KiB, bytes written and exit status. Rust's std cannot read the first two. */
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv) {
    static char block[1 << 17];
    struct rusage usage;
    long bytes = 0, count;
    int ends[2], status;
    pid_t child;
    if (argc < 3 || pipe(ends) != 0 || (child = fork()) < 0) return 1;
    if (child == 0) {
        if (!freopen(argv[1], "r", stdin) || dup2(ends[1], 1) < 0) _exit(127);
        close(ends[0]);
        close(ends[1]);
        execvp(argv[2], argv + 2);
        _exit(127);
    }
    close(ends[1]);
    while ((count = read(ends[0], block, sizeof block)) > 0) bytes += count;
    if (wait4(child, &status, 0, &usage) < 0) return 1;
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    printf("%f %ld %ld %d\n",
           usage.ru_utime.tv_sec + usage.ru_stime.tv_sec
               + (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6,
           usage.ru_maxrss, bytes, WIFEXITED(status) ? WEXITSTATUS(status) : -1);
    return 0;
}
