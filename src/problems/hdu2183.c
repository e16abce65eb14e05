/* HDU 2183: the diamond (Bachet) magic square. Input: odd orders, ended by 0.
 *
 * The numbers run down the diagonals of a diamond, and folding it in is reduction modulo n. */
#include <stdio.h>

int main(void) {
    int n, i, j;
    while (scanf("%d", &n) == 1 && n > 0) {
        int half = n / 2 + 1; /* Multiplying by this divides by 2, modulo n. */
        for (i = 0; i < n; i++) {
            for (j = 0; j < n; j++)
                printf("%4d", n * ((i + n - 1 - j) * half % n) + (i + j) * half % n + 1);
            putchar('\n');
        }
    }
    return 0;
}
