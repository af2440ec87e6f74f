#include "train/passes_body.h"

#include <stdlib.h>

PassMemory *pass_memory_new(void) {
    return aligned_alloc(alignof(PassMemory), sizeof(PassMemory));
}

void pass_weights_refresh(PassWeights *weights) {
    first_layer_refresh(weights);
    // Adding and subtracting this rounds to a weight's step, in a form that vectorises.
    const float rounder = weights->rounds ? 0x1.8p23F / (1 << WEIGHT_SHIFT) : 0;
    ModelLayer layers[MAX_MODEL_LAYERS];
    int count = model_layers(&weights->model->layout, layers);
    for (const ModelLayer *layer = layers + 1; layer < layers + count; layer++) {
        const float *exact = &weights->model->parameters[layer->weights];
        float *dense = &weights->dense[layer->weights];
        for (int i = 0; i < layer->inputs * layer->outputs; i++)
            dense[i] = exact[i] + rounder - rounder;
        transpose(&weights->transposed[layer->weights], dense, layer->inputs, layer->outputs);
    }
}

#if defined(__x86_64__)
__attribute__((target("avx2,fma,bmi"))) static void run_avx2(Pass pass, LossSums *losses) {
    run(pass, losses);
}
#endif

void passes_run(const PassWeights *weights, const TrainingExample examples[GROUP_EXAMPLES],
                PassMemory *memory, float *gradient, LossSums *losses) {
    const Model *model = weights->model;
    Pass pass = {weights, &model->layout, model->parameters, NULL, examples, memory};
    pass.gradient = gradient;
#if defined(__x86_64__)
    if (weights->kernels->vector_bytes > 16) {
        (weights->kernels->vector_bytes == 64 ? pass_run_avx512 : run_avx2)(pass, losses);
        return;
    }
#endif
    run(pass, losses);
}
