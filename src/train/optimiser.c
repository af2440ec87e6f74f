#include "train/optimiser.h"

#include <math.h>

#define MOMENTUM_KEPT 0.9F
#define VARIANCE_KEPT 0.995F
#define MAX_MODEL_BIAS 16.0F

typedef struct {
    size_t start;
    size_t end;
} Range;

static Range within(Range range, size_t start, size_t end) {
    return (Range){range.start > start ? range.start : start, range.end < end ? range.end : end};
}

// Keeps each parameter within `most` of zero.
static void step_range(Model *model, float *restrict gradient, Range range, float rate, float kept,
                       float most) {
    float *restrict parameters = model->parameters;
    float *restrict momentum = model->momentum;
    float *restrict variance = model->variance;
    for (size_t i = range.start; i < range.end; i++) {
        // The tiny terms keep unused weights' averages out of the slow subnormal range.
        momentum[i] = MOMENTUM_KEPT * momentum[i] + (1 - MOMENTUM_KEPT) * gradient[i] + 1e-20F;
        variance[i] =
            VARIANCE_KEPT * variance[i] + (1 - VARIANCE_KEPT) * gradient[i] * gradient[i] + 1e-10F;
        float value = kept * parameters[i] - rate * momentum[i] / sqrtf(variance[i]);
        value = value < -most ? -most : value;
        value = value > most ? most : value;
        parameters[i] = fabsf(value) < 1e-12F ? 0 : value;
        gradient[i] = 0;
    }
}

void optimiser_step(Model *model, const OptimiserStep *step, int part, int parts) {
    const ModelLayout *layout = &model->layout;
    Range own = {layout->count * (size_t)part / (size_t)parts,
                 layout->count * (size_t)(part + 1) / (size_t)parts};
    float *gradient = step->gradients[0];
    for (int other = 1; other < step->gradient_count; other++)
        for (size_t i = own.start; i < own.end; i++) {
            gradient[i] += step->gradients[other][i];
            step->gradients[other][i] = 0;
        }
    float steps = (float)model->steps;
    float rate =
        step->rate * sqrtf(1 - powf(VARIANCE_KEPT, steps)) / (1 - powf(MOMENTUM_KEPT, steps));
    float decay = step->rate * step->decay;
    step_range(model, gradient, within(own, 0, layout->first_dense), rate, 1 - decay,
               layout->shape.has_byte_rows ? 127.0F / SUM_ONE : MAX_WEIGHT);
    step_range(model, gradient, within(own, layout->first_dense, layout->first_bias), rate,
               1 - decay / 8, MAX_WEIGHT);
    step_range(model, gradient, within(own, layout->first_bias, layout->count), rate, 1,
               MAX_MODEL_BIAS);
}
