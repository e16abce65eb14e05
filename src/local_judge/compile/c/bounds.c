/* All the library that -fsanitize=bounds,return needs. It is C89 that is also C++. */
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

/* `info` is twice the logarithm of an integer's bits, and 1 more if it has a sign. */
struct type { unsigned short kind, info; char name[1]; };
struct fault { const char *file; unsigned line, column; struct type *array, *index; };

#ifdef __cplusplus
extern "C" void __ubsan_handle_missing_return(fault *at) {
    fprintf(stderr, "%s:%u:1: runtime error: this function ends with no return\n", at->file, at->line);
    exit(1);
}

extern "C"
#endif
void __ubsan_handle_out_of_bounds(void *data, void *value) {
    struct fault *fault = (struct fault *)data;
    int spare_bits = 8 * (int)sizeof value - (1 << fault->index->info / 2);
    /* An index that is wider than a pointer comes by its address. */
    ptrdiff_t index = spare_bits < 0 ? *(ptrdiff_t *)value : (ptrdiff_t)value;
    if (spare_bits > 0 && fault->index->info % 2) {
        index = (ptrdiff_t)((size_t)index << spare_bits) >> spare_bits;
    }
    fprintf(stderr, "%s:%u:%u: runtime error: index %.0f out of bounds for type %s\n", fault->file,
            fault->line, fault->column, (double)index, fault->array->name);
    exit(1);
}
