/* HDU 1998: the "right-upper" (Siamese) magic square. Input: a count T, then T odd orders.
 *
 * Stepping up and right from the middle of the top row lays the numbers in runs of n.
 * A cell's run and its place in that run are both linear in its row and column. */
#include <stdio.h>

int main(void) {
    int cases, n, row, column;
    if (scanf("%d", &cases) != 1) return 0;
    while (cases-- > 0 && scanf("%d", &n) == 1) {
        for (row = 0; row < n; row++) {
            for (column = 0; column < n; column++) {
                int run = (row + column + n / 2 + 1) % n;
                int place = (row + 2 * column + 1) % n;
                printf("%4d", n * run + place + 1);
            }
            putchar('\n');
        }
    }
    return 0;
}
