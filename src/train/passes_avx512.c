#define LANES 16
#include "train/passes_body.h"

#if defined(__x86_64__)
void pass_run_avx512(Pass pass, LossSums *losses) {
    run(pass, losses);
}
#endif
