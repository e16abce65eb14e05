/* unruly LOCK HABIT [COMMAND...]: misbehaves in one way, then runs COMMAND if it gets that far.
 *
 * It holds a shared lock on the file LOCK, as do its children. The habit "outlive" waits for that
 * lock alone, so it succeeds once all of them are gone. */
#define _DEFAULT_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *habit;

static int has(const char *name) { return strcmp(habit, name) == 0; }

/* Writes `text` again and again: so many blocks, or for ever if that is negative. */
static void flood(int stream, const char *text, int blocks) {
    static char block[1 << 16];
    size_t at;
    for (at = 0; at < sizeof block; at++) block[at] = text[at % strlen(text)];
    while (blocks < 0 || blocks-- > 0) {
        if (write(stream, block, sizeof block) < 0) pause();
    }
}

int main(int argc, char **argv) {
    struct stat input;
    int lock = argc < 3 ? -1 : open(argv[1], O_RDWR | O_CREAT, 0600);
    if (lock < 0) return 2;
    habit = argv[2];
    alarm(has("outlive") ? 30 : 60); /* Nothing is left for ever, even by a broken judge. */
    if (has("outlive")) return flock(lock, LOCK_EX) != 0;
    flock(lock, LOCK_SH);
    if (write(lock, "started", 7) < 0) return 2;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGTERM, SIG_IGN);

    if (has("spin")) for (;;) getppid();
    if (has("close-and-hang")) close(0), close(1), close(2), pause();
    if (has("stop")) raise(SIGSTOP);
    if (has("hang-with-child")) fork(), pause();
    if (has("flood-stdout")) flood(1, "1 ", -1);
    if (has("flood-stderr")) flood(2, "debug\n", -1);
    if (has("16-mib")) flood(1, "1\n", 256);
    if (has("16-mib-token")) flood(1, "\x01", 256);
    if (has("past-16-mib")) flood(1, "1\n", 256), puts("");
    if (has("chatter")) flood(2, "debug\n", 512);
    if (has("not-text")) puts("\xff\xfe\x1b[2J"), fputs("\x1b[2J\xff\n", stderr);
    if (has("needs-size") && (fstat(0, &input) != 0 || input.st_size == 0)) return 1;
    if (has("leave-child") && fork() == 0) alarm(60), pause();
    if (has("leave-daemon") && fork() == 0) setsid(), alarm(3), pause();
    return argc > 3 ? execv(argv[3], argv + 3) : 0;
}
