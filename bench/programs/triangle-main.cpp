// Makes a whole program of the first chapter's listing.
#include <book.h>

int main()
{
    try {
        Triangle triangle(book::window());
        while (book::running()) {
            triangle.DrawFrame();
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
