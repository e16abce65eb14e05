/* Codeforces 259B, the problem with the most tests, so that the cost of each run shows. */
#include <stdio.h>

int main(void) {
    int square[3][3], givens = 0, row;
    for (row = 0; row < 3; row++) {
        int *cells = square[row];
        if (scanf("%d %d %d", cells, cells + 1, cells + 2) != 3) return 1;
        givens += cells[0] + cells[1] + cells[2];
    }
    for (row = 0; row < 3; row++) {
        int *cells = square[row];
        cells[row] = givens / 2 - cells[0] - cells[1] - cells[2];
        printf("%d %d %d\n", cells[0], cells[1], cells[2]);
    }
    return 0;
}
