/* printf_square N WIDTH: the plain way to print N x N numbers. It counts up instead of building
 * a square, so all its time is the printf loop's. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int n, row, column, number = 0;
    char format[16];
    if (argc != 3) return 1;
    n = atoi(argv[1]);
    sprintf(format, "%%%dd", atoi(argv[2]));
    for (row = 0; row < n; row++) {
        for (column = 0; column < n; column++) printf(format, ++number);
        putchar('\n');
    }
    return 0;
}
