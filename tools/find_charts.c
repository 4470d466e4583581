/* Anneals the base rounds of one design. find_charts.py builds and drives it.
 *
 * In:  players, the group's two factors, fixed players, base rounds, the most meetings wanted,
 *      the repeats to stop at, steps, a seed, a steady heat or 0 to cool; then
 *      the seats of each base round; then how often player 0 partners and opposes each
 *      player in rounds that are not searched.
 * Out: the best seats found, in the same order. Who sits out is never changed.
 *
 * Pairs that the group maps onto each other share one counter, so a swap costs the same
 * however many rounds the base rounds develop into.
 */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PLAYERS = 200, MAX_SEATS = 8000, MAX_ORBITS = 20000, MAX_COUNT = 256 };
/* Weights while searching. The best chart is chosen by rank(), not by these. */
enum { PARTNER = 32, OPPONENT = 16, EXCESS = 8, BOTH = 1 };

typedef struct { int partners, opponents, size, times; } Orbit;
typedef struct { long partner, excess, opponent, both; } Cost;

static int players, outer, inner, order, fixed, bases, cap, width;
static int seats[MAX_SEATS], best[MAX_SEATS], given[MAX_PLAYERS][2];
static short orbit_of[MAX_PLAYERS][MAX_PLAYERS];
static Orbit orbits[MAX_ORBITS];
static Cost cost;
static uint64_t state;

static inline uint32_t draw(void) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return state >> 32;
}

static inline int below(int limit) { return (uint64_t)draw() * limit >> 32; }

static int shifted(int player, int by) {
    if (player >= players - fixed) return player;
    int at = player % order;
    return player - at + (at / inner + by / inner) % outer * inner + (at + by) % inner;
}

static void find_orbits(void) {
    int count = 0;
    for (int a = 0; a < players; a++)
        for (int b = 0; b < a; b++) {
            if (orbit_of[a][b]) continue;
            Orbit *orbit = &orbits[++count];
            for (int by = 0; by < order; by++) {
                int x = shifted(a, by), y = shifted(b, by);
                orbit->size += !orbit_of[x][y];
                orbit_of[x][y] = orbit_of[y][x] = count;
            }
            orbit->times = order / orbit->size;
        }
}

static inline int over_cap(int count) { return count > cap ? count - cap : 0; }

static inline void partner(int a, int b, int sign) {
    Orbit *o = &orbits[orbit_of[a][b]];
    int was = o->partners, now = o->partners += sign * o->times;
    cost.partner += sign * order * (was + now - 1);
    cost.both += sign * order * o->opponents;
}

static inline void oppose(int a, int b, int sign) {
    Orbit *o = &orbits[orbit_of[a][b]];
    int was = o->opponents, now = o->opponents += sign * o->times;
    cost.opponent += sign * order * (was + now - 1);
    cost.excess += 2 * o->size * (over_cap(now) - over_cap(was));
    cost.both += sign * order * o->partners;
}

/* Costs are kept doubled, which saves a division: a pair that meets n times adds n(n - 1). */
static inline long energy(void) {
    return PARTNER * cost.partner + OPPONENT * cost.opponent + EXCESS * cost.excess +
           2 * BOTH * cost.both;
}

static inline double rank(void) {
    return cost.partner * 1e11 + cost.excess * 1e7 + cost.opponent * 1e3 + cost.both;
}

static inline void count_seat(int at, int sign) {
    partner(seats[at], seats[at ^ 2], sign);
    oppose(seats[at], seats[at ^ 1], sign);
    oppose(seats[at], seats[at ^ 3], sign);
}

/* At one table the pair of i and j is counted twice, both out and in, which cancels. */
static inline void swap(int i, int j) {
    count_seat(i, -1), count_seat(j, -1);
    int held = seats[i];
    seats[i] = seats[j], seats[j] = held;
    count_seat(i, 1), count_seat(j, 1);
}

static void load(const int *from) {
    memmove(seats, from, sizeof seats);
    for (int i = 0; i < MAX_ORBITS; i++) orbits[i].partners = orbits[i].opponents = 0;
    cost = (Cost){0};
    for (int other = 1; other < players; other++) {
        Orbit *o = &orbits[orbit_of[0][other]];
        while (o->partners < given[other][0]) partner(0, other, 1);
        while (o->opponents < given[other][1]) oppose(0, other, 1);
    }
    for (int at = 0; at < bases * width; at++) {
        if (!(at & 2)) partner(seats[at], seats[at ^ 2], 1);
        oppose(seats[at], seats[(at & ~3) | ((at + 1) & 3)], 1);
    }
}

static double best_rank = INFINITY;

static void keep_if_best(void) {
    if (rank() >= best_rank) return;
    best_rank = rank();
    memcpy(best, seats, bases * width * sizeof *seats);
}

/* One move in `whole` swaps two whole sides, which leaves every partnership as it is. */
static void anneal(long steps, double hot, double cold, int whole, long enough) {
    long allowed[MAX_COUNT];
    for (long step = 0; step < steps; step++) {
        if (step % 8192 == 0) {
            double heat = hot * pow(cold / hot, (double)step / steps) * 2 * OPPONENT * order;
            for (int i = 0; i < MAX_COUNT; i++)
                allowed[i] = -heat * log((i + (draw() + 1.0) / 4294967296.0) / MAX_COUNT);
        }
        int start = below(bases) * width, i = start + below(width), j = start + below(width);
        int sides = below(whole) == 0 && i / 4 != j / 4;
        if (i == j || i == (j ^ 2)) continue;
        long before = energy();
        swap(i, j);
        if (sides) swap(i ^ 2, j ^ 2);
        if (energy() - before > allowed[below(MAX_COUNT)]) {
            swap(i, j);
            if (sides) swap(i ^ 2, j ^ 2);
            continue;
        }
        keep_if_best();
        if (!cost.partner && !cost.excess && cost.opponent <= 2 * enough) return;
    }
}

/* Long cycles rarely anneal to distinct partners, so walk there first with opponents ignored. */
static void part_partners(long steps) {
    for (long step = 0; step < steps && cost.partner; step++) {
        int start = below(bases) * width, i = start + below(width), j = start + below(width);
        if (i == j || i == (j ^ 2)) continue;
        long before = cost.partner;
        swap(i, j);
        if (cost.partner > before && below(20000)) swap(i, j);
    }
    keep_if_best();
}

int main(void) {
    long least, steps, seed;
    double heat;
    if (scanf("%d %d %d %d %d %d %ld %ld %ld %lf", &players, &outer, &inner, &fixed, &bases, &cap,
              &least, &steps, &seed, &heat) != 10)
        return 2;
    order = outer * inner, width = players / 4 * 4, state = seed * 0x9E3779B97F4A7C15ULL + 1;
    if (players < 4 || players > MAX_PLAYERS || bases * width > MAX_SEATS) return 2;
    for (int at = 0; at < bases * width; at++)
        if (scanf("%d", &best[at]) != 1) return 2;
    for (int other = 0; other < players; other++)
        if (scanf("%d %d", &given[other][0], &given[other][1]) != 2) return 2;
    find_orbits();
    load(best);
    keep_if_best();
    if (heat) anneal(steps, heat, heat, 8, least);
    else anneal(steps, players < 16 ? 0.6 : 0.45, 0.13, 8, least);
    load(best);
    if (cost.partner) {
        part_partners(steps * 4);
        anneal(steps / 2, 0.4, 0.12, 1, least);
        load(best);
    }
    /* Last, too cold to add a repeat: have fewer pairs meet both as partners and as opponents. */
    if (cost.both && !heat) anneal(steps / 8, 0.04, 0.01, 4, -1);
    for (int at = 0; at < bases * width; at++) printf("%d ", best[at]);
    return 0;
}
