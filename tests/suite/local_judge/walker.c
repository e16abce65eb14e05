/* A right solution to HDU 1998 as a beginner writes it. The tests put faults into it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int square[40][40];

void solve(int n) {
    int row = 0, column = n / 2, number;
    memset(square, 0, sizeof square);
    for (number = 1; number <= n * n; number++) {
        int up = (row + n - 1) % n, right = (column + 1) % n;
        square[row][column] = number;
        if (square[up][right] != 0) row++;
        else row = up, column = right;
    }
    for (row = 0; row < n; row++) {
        for (column = 0; column < n; column++) printf("%4d", square[row][column]);
        printf("\n");
    }
}

int main(void) {
    int cases = 0, n = 0;
    scanf("%d", &cases);
    while (cases-- > 0 && scanf("%d", &n) == 1) solve(n);
    return 0;
}
