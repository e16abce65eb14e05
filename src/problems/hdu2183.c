/* HDU 2183: the diamond (Bachet) magic square. Input: odd orders, ended by 0.
 *
 * The numbers lie in runs of n down the diagonals of a diamond. Folding it in changes no row or
 * column modulo n, so a cell's run and its place in that run follow from its row and column. */
#include <stdio.h>

int main(void) {
    int n, row, column;
    while (scanf("%d", &n) == 1 && n > 0) {
        int half = n / 2 + 1; /* Multiplying by this divides by 2, modulo n. */
        for (row = 0; row < n; row++) {
            for (column = 0; column < n; column++) {
                int run = (row + n - 1 - column) * half % n;
                int place = (row + column) * half % n;
                printf("%4d", n * run + place + 1);
            }
            putchar('\n');
        }
    }
    return 0;
}
