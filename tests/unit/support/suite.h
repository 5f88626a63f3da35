/* Each test_*.c is a program of its own: it defines add_tests, and suite.c supplies main. */
#pragma once

#include <check.h>

void add_tests(TCase *tests);
