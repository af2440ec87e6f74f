// The hot arithmetic, once per instruction set. Every kernel gives identical results.
#pragma once

#include "kernels/maze.h"
#include "kernels/net_shapes.h"

typedef struct {
    const char *name;
    int vector_bytes;

    // reached[n] gets the cells within n + 1 steps of the goal. Returns how many it filled.
    int (*flood_all)(const Maze *maze, Cells reached[MAX_DISTANCE]);
    // Both return the cell's Bellman number, or NO_ROUTE.
    int (*flood_to)(const Maze *maze, int cell);
    int (*trace_routes)(const Maze *maze, int cell, MazeRoutes *routes);
    // distances[slot] gets the cell's Bellman number were that fence added, for each given slot.
    void (*measure_fences)(const Maze *maze, int cell, Slots slots, uint8_t distances[MAZE_SLOTS]);
    // The same, for fences that seal nothing. Also returns the steps that a pawn needs if it keeps
    // to the routes' cells until one of those fences is placed, at the worst moment for it.
    int (*measure_ambush)(const Maze *maze, int cell, const Cells *routes, Slots slots,
                          uint8_t distances[MAZE_SLOTS]);
    // Follows trace_routes, for a pawn that has a route.
    void (*trace_ways)(const Maze *maze, int cell, const Cells *routes, int distance, Ways *ways);

    // The NNUE's incremental update, from the old inputs to the new. `sums` may be `old_sums`. The
    // activations are the first half of the sums times the second, both clipped: NET_PRODUCTS for
    // each part.
    void (*update_accumulator)(Accumulator *sums, const Accumulator *old_sums,
                               const NetInputs *inputs, const NetInputs *old_inputs,
                               const FirstLayer *layer, uint8_t *activations);
    // The layer's weights come in blocks of outputs, and within a block in groups of inputs.
    void (*layer_sums)(const uint8_t *activations, int inputs, const WeightGroup *weights,
                       const int32_t *biases, int outputs, int32_t *sums);
    // The same, scaled and clipped to be the next layer's activations.
    void (*layer_activations)(const uint8_t *activations, int inputs, const WeightGroup *weights,
                              const int32_t *biases, int outputs, uint8_t *next);
    // Adds each bonus to the ratings of its slots. Returns the highest rating.
    int (*add_bonuses)(int16_t ratings[MAZE_SLOTS], const SlotBonus *bonuses, int count);
    Slots (*slots_above)(const int16_t ratings[MAZE_SLOTS], int floor);
} Kernels;

// The kernels that this processor can run, fastest first; NULL past the last.
const Kernels *kernels_available(int index);
const Kernels *kernels_best(void);
// "avx512", "avx2", "neon", "simd128" or "plain"; NULL if this processor cannot run it.
const Kernels *kernels_named(const char *name);
