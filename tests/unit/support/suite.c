#include "suite.h"

#include <libgen.h>
#include <stdlib.h>

/* Only a guard against hangs: no test is about speed. */
enum { TIMEOUT_SECONDS = 120 };

int main(int argc, char **argv)
{
    const char *name = argc ? basename(argv[0]) : "unit";
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);

    Suite *suite = suite_create(name);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
