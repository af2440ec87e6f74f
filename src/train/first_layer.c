#include "train/first_layer.h"

static bool continues_run(const ModelLayout *layout, int input) {
    return input % 64 > 0 && word_has_runs((Boards)layout->shape.boards, input / 64);
}

static void add_row(float *restrict sum, const float *restrict row, int width) {
    for (int i = 0; i < width; i++)
        sum[i] += row[i];
}

void first_layer_refresh(PassWeights *weights) {
    const ModelLayout *layout = &weights->model->layout;
    ModelLayer layer = layout->first;
    const float *exact = &weights->model->parameters[layer.weights];
    for (int input = 0; input < layer.inputs; input++)
        for (int first = 0; first < layer.outputs; first += TILE, exact += TILE) {
            float *sum = &weights->dense[layer.weights] + first * layer.inputs + input * TILE;
            memcpy(sum, exact, TILE * sizeof *sum);
            if (continues_run(layout, input))
                add_row(sum, sum - TILE, TILE);
        }
}

// From the gradient at the running sums to that at the weights.
void passes_finish(const PassWeights *weights, float *gradient) {
    const ModelLayout *layout = &weights->model->layout;
    int width = layout->first.outputs;
    for (int input = layout->first.inputs - 1; input > 0; input--) {
        float *row = &gradient[layout->first.weights] + input * width;
        if (continues_run(layout, input))
            add_row(row - width, row, width);
    }
}

// A counting sort.
void first_layer_list_users(const ModelLayout *layout, const TrainingExample *examples,
                            FirstLayerMemory *memory) {
    int views = shape_views(layout->shape);
    int *places = memory->ends;
    memset(memory->ends, 0, sizeof memory->ends);
    for (int view = 0; view < GROUP_EXAMPLES * views; view++) {
        const ActiveRows *active = &examples[view / views].rows[view % views];
        for (int i = 0, count = active->count; i < count; i++)
            places[active->rows[i] + 1]++;
    }
    for (int row = 1; row < layout->first.inputs; row++)
        places[row] += places[row - 1];
    for (int view = 0; view < GROUP_EXAMPLES * views; view++) {
        const ActiveRows *active = &examples[view / views].rows[view % views];
        for (int i = 0, count = active->count, added = active->added; i < count; i++)
            memory->users[places[active->rows[i]]++] = (uint16_t)(2 * view + (i >= added));
    }
}
