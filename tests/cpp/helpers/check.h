#include <stdio.h>

// A passing program prints nothing but "done".
#define CHECK(...) ((__VA_ARGS__) || printf("%d: %s\n", __LINE__, #__VA_ARGS__))
