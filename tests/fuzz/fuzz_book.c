#include "harness.h"

enum { HEADER = 72, BODY_SUM = 56, HEADER_SUM = 64 };

/* The checksums are put right first, or no change would get past them. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    nimtix_book *book;
    uint8_t *mended = malloc(length + 1);
    memcpy(mended, bytes, length);
    if (length >= HEADER) {
        store_le(mended + BODY_SUM, 8, checksum(mended + HEADER, length - HEADER, 0));
        store_le(mended + HEADER_SUM, 8, checksum(mended, HEADER_SUM, 0));
    }
    if (worked(nimtix_book_read(mended, length, &book, &error))) {
        nimtix_solution *solution = NULL;
        if (nimtix_position_places(nimtix_book_board(book)) <= 20) {
            nimtix_solver_use_book(small_solver(), book);
            worked(nimtix_solve(small_solver(), nimtix_book_board(book), NULL, &solution, &error));
            nimtix_solver_use_book(small_solver(), NULL);
            worked(nimtix_book_verify(small_solver(), book, 0, 3, &error));
        }
        nimtix_solution_free(solution);
        nimtix_book_free(book);
    }
    free(mended);
    return 0;
}
