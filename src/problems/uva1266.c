/* UVa 1266: Siamese magic squares, each under its order and line sum.
 * Input: odd orders, to the end of input.
 *
 * Stepping up and right from the middle of the top row lays the numbers in runs of n.
 * A cell's run and its place in that run are both linear in its row and column. */
#include <stdio.h>

int main(void) {
    const char *gap = ""; /* An empty line goes between cases, but not after the last. */
    int n, row, column, rest;
    while (scanf("%d", &n) == 1) {
        int width = 1;
        for (rest = n * n; rest > 0; rest /= 10) width++;
        printf("%sn=%d, sum=%d\n", gap, n, n * (n * n + 1) / 2);
        for (row = 0; row < n; row++) {
            for (column = 0; column < n; column++) {
                int run = (row + column + n / 2 + 1) % n;
                int place = (row + 2 * column + 1) % n;
                printf("%*d", width, n * run + place + 1);
            }
            putchar('\n');
        }
        gap = "\n";
    }
    return 0;
}
