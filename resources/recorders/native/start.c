/* Linked into a student's program. It needs no shell for its input and output, and tells the recorder how
 * long the blocks behind pointers are. */
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { mostBlocks = 4096 };

/* The start and the size of the latest. */
size_t queenscope_blocks[mostBlocks][2];
size_t queenscope_count;

/* Output has no buffer, so that a crash loses none. */
__attribute__((constructor(101))) static void redirect(void)
{
    if (!freopen("../input", "r", stdin) || !freopen("../printed", "ab", stdout) ||
        !freopen("../printed", "ab", stderr))
        abort();
    setvbuf(stdout, NULL, _IONBF, 0);
    setvbuf(stderr, NULL, _IONBF, 0);
}

static void* noted(void* block, size_t size)
{
    queenscope_blocks[queenscope_count % mostBlocks][0] = (size_t)block;
    queenscope_blocks[queenscope_count++ % mostBlocks][1] = size;
    return block;
}

/* The linker's --wrap sends the program's own calls here. */
void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);
void* __real_realloc(void* block, size_t size);

void* __wrap_malloc(size_t size)
{
    return noted(__real_malloc(size), size);
}

void* __wrap_calloc(size_t count, size_t size)
{
    return noted(__real_calloc(count, size), count * size);
}

void* __wrap_realloc(void* block, size_t size)
{
    return noted(__real_realloc(block, size), size);
}

#ifdef __cplusplus
}

/* Weak, since the program may have its own. */
__attribute__((weak)) void* operator new[](size_t size)
{
    return noted(operator new(size), size);
}
#endif
