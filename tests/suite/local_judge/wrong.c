/* wrong PROBLEM FAULT [FAULT]: a solution with faults built in, for the tests of `magic judge`.
 * With an unknown FAULT, it is right. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *problem, *fault, *second_fault;
static int square[41][41];

static int solves(const char *name) { return strcmp(problem, name) == 0; }
static int has(const char *name) {
    return strcmp(fault, name) == 0 || strcmp(second_fault, name) == 0;
}

/* The literal walks: the right-upper one, or the one that the folded diamond amounts to. */
static void build(int n) {
    int is_diamond = solves("hdu2183") != has("other-method");
    int row = is_diamond ? (n / 2 + 1) % n : 0, column = n / 2, number;
    if (!has("not-cleared")) memset(square, 0, sizeof square);
    for (number = 1; number <= n * n; number++) {
        int next_row = (row + (is_diamond ? 1 : n - 1)) % n, next_column = (column + 1) % n;
        square[row][column] = number - has("from-zero");
        if (has("from-zero") ? number % n == 0 : square[next_row][next_column] != 0) {
            if (has("blocked-goes-right")) column = next_column;
            else row = (row + (is_diamond ? 2 : 1)) % n;
        } else {
            row = next_row;
            column = next_column;
        }
    }
    if (has("one-cell") && n == 9) square[4][6]++;
    if (has("wrong-at-5") && n == 5) square[0][0]++;
}

static int cell(int n, int row, int column) {
    int last = n - 1;
    if (has("one-byte")) return (signed char)square[row][column];
    if (has("transposed")) return square[column][row];
    if (has("mirrored")) return square[row][last - column];
    if (has("upside-down")) return square[last - row][column];
    if (has("other-diagonal")) return square[last - column][last - row];
    if (has("clockwise")) return square[last - column][row];
    if (has("half-turn")) return square[last - row][last - column];
    if (has("anticlockwise")) return square[column][last - row];
    if (has("other-method") && solves("uva1266")) return square[column][row];
    return square[row][column];
}

static void print_cell(int n, int column, int number) {
    if (has("width-5")) printf("%5d", number);
    else if (has("width-3")) printf("%3d", number);
    else if (has("width-4")) printf("%4d", number);
    else if (has("left-aligned")) printf("%-4d", number);
    else if (has("colour")) printf("\033[1;32m%4d\033[0m", number);
    else if (has("tabs")) printf("%d\t", number);
    else if (has("no-spaces")) printf("%d", number);
    else if (has("floats")) printf("%6.1f", (double)number);
    else if (has("one-space") || solves("luogu2615")) printf(column ? " %d" : "%d", number);
    else printf("%*d", !solves("uva1266") ? 4 : n == 3 ? 2 : n < 11 ? 3 : 4, number);
}

static void print_case(int n, int index) {
    int row, column;
    if (has("prompt")) printf("Enter n:");
    if (has("echo") && index == 0) printf("%d\n", n);
    if (index > 0 && (has("blank-between") || has("no-last-newline"))) puts("");
    if (solves("uva1266")) {
        if (index > 0 && !has("no-blank-between")) puts("");
        if (has("spaced-heading")) printf("n = %d, sum = %d\n", n, n * (n * n + 1) / 2);
        else if (!has("no-heading")) printf("n=%d, sum=%d\n", n, n * (n * n + 1) / 2);
    }
    build(n);
    for (row = 0; row < n - has("row-short"); row++) {
        if (has("leading-space") || (has("spaces-at-both-ends") && row == 1)) putchar(' ');
        for (column = 0; column < n + has("row-long") - has("column-short"); column++) {
            print_cell(n, column, cell(n, row, column));
        }
        if (has("trailing-space") || has("spaces-at-both-ends")) putchar(' ');
        if (has("slash-n")) printf("/n");
        if (has("crlf") || has("cr")) putchar('\r');
        if (has("blank-rows")) puts("");
        if (row == n - 1 && (has("no-newline") || has("no-last-newline"))) break;
        if (!has("one-line") && !has("cr")) puts("");
    }
    if (has("blank-after-each")) puts("");
}

int main(int argc, char **argv) {
    int cases = -1, index, n, previous = 0;
    if (argc < 3) return 2;
    problem = argv[1];
    fault = argv[2];
    second_fault = argv[argc - 1];
    if (has("blank-first")) puts("");
    if (solves("hdu1998") && scanf("%d", &cases) != 1) return 2;
    for (index = 0; index != cases && scanf("%d", &n) == 1 && n != 0; index++) {
        /* A real overrun would be undefined, so this does what one usually does. */
        if (has("array-of-20") && n > 20) abort();
        if (has("reversed")) n = 8 - n;
        if (has("stale-order") && n < previous) n = previous;
        if (!(has("first-only") && index > 0) && !(has("last-only") && index + 1 < cases)) {
            print_case(n, index);
        }
        previous = n;
    }
    if (has("one-more")) print_case(previous, index);
    if (has("blank-last")) puts("");
    return has("status-3") ? 3 : 0;
}
