// yardstick times Hyperscan (block mode, caseless) matching patterns and doing nothing else.
//
// Usage: yardstick PATTERNS PASSES < sets
//
// A set is a count of records and then each record as a length and its bytes,
// the numbers being native 32-bit words. For each set it prints the CPU seconds
// of the best pass.

#include <hs.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_PATTERNS = 1024 };

static void check(int ok, const char *what) {
    if (!ok) {
        fprintf(stderr, "yardstick: %s\n", what);
        exit(1);
    }
}

static hs_database_t *compile(const char *path) {
    static const char *patterns[MAX_PATTERNS];
    static unsigned flags[MAX_PATTERNS], ids[MAX_PATTERNS];
    FILE *f = fopen(path, "r");
    check(f != NULL, "cannot open the patterns");
    unsigned n = 0;
    for (char line[4096]; fgets(line, sizeof line, f);) {
        line[strcspn(line, "\r\n")] = 0;
        if (line[0]) {
            check(n < MAX_PATTERNS, "too many patterns");
            patterns[n] = strdup(line), flags[n] = HS_FLAG_CASELESS, ids[n] = n;
            n++;
        }
    }
    fclose(f);
    hs_database_t *db;
    hs_compile_error_t *err;
    if (hs_compile_multi(patterns, flags, ids, n, HS_MODE_BLOCK, NULL, &db, &err) != HS_SUCCESS) {
        check(0, err->message);
    }
    return db;
}

static int keep_going(unsigned id, unsigned long long from, unsigned long long to, unsigned flags, void *context) {
    (void)id, (void)from, (void)to, (void)flags, (void)context;
    return 0;
}

int main(int argc, char **argv) {
    check(argc == 3, "usage: yardstick PATTERNS PASSES < sets");
    hs_database_t *db = compile(argv[1]);
    hs_scratch_t *scratch = NULL;
    check(hs_alloc_scratch(db, &scratch) == HS_SUCCESS, "no scratch space");

    for (uint32_t count; fread(&count, sizeof count, 1, stdin) == 1;) {
        struct { uint32_t size; char *text; } *records = calloc(count + 1, sizeof *records);
        check(records != NULL, "out of memory");
        for (uint32_t i = 0; i < count; i++) {
            check(fread(&records[i].size, sizeof records[i].size, 1, stdin) == 1, "short input");
            check((records[i].text = malloc(records[i].size + 1)) != NULL, "out of memory");
            check(fread(records[i].text, 1, records[i].size, stdin) == records[i].size, "short input");
        }
        double best = 0;
        for (int pass = 0; pass < atoi(argv[2]); pass++) {
            clock_t start = clock();
            for (uint32_t i = 0; i < count; i++) {
                check(hs_scan(db, records[i].text, records[i].size, 0, scratch, keep_going, NULL) == HS_SUCCESS, "scan failed");
            }
            double took = (double)(clock() - start) / CLOCKS_PER_SEC;
            best = pass == 0 || took < best ? took : best;
        }
        printf("%.9f\n", best);
        for (uint32_t i = 0; i < count; i++) {
            free(records[i].text);
        }
        free(records);
    }
    return 0;
}
