/* Read before a source, to see what it would do without its files: whatever it opens to read is
   stdin, and freopen does nothing. */
#include <stdio.h>

static __inline__ FILE *fopen_or_stdin(const char *name, const char *mode) {
    return *mode == 'r' ? stdin : fopen(name, mode);
}

static __inline__ FILE *freopen_nothing(const char *name, const char *mode, FILE *stream) {
    return (void)name, (void)mode, stream;
}

#ifdef __cplusplus
/* Not <iostream>, since a source may call its own stream `cin`. */
#include <cstdio>
#include <fstream>

namespace std {
using ::fopen_or_stdin;
using ::freopen_nothing;

struct stdin_buffer : streambuf {
    char last;
    int underflow() {
        int next = getchar();
        if (next != EOF) last = (char)next, setg(&last, &last, &last + 1);
        return next;
    }
};

struct stdin_stream : istream {
    stdin_buffer buffer;
    stdin_stream() : istream(0) {}
    template <class Name> stdin_stream(Name name, openmode = in) : istream(0) { open(name); }
    template <class Name> void open(Name, openmode = in) { rdbuf(&buffer); }
    bool is_open() { return rdbuf() != 0; }
    void close() {}
};
}
#define ifstream stdin_stream
#endif

#define fopen fopen_or_stdin
#define freopen freopen_nothing
