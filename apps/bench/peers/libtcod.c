/* Does a batch of work in libtcod, and prints a tally of it and the microseconds of processor time that it takes.
 *
 * usage: libtcod path|field DIAGONAL SPAN, or libtcod symmetric|shadow RADIUS SPAN
 * Standard input holds the width, the height and the count of trips, a 0 or 1 for each cell, and x y x y for each trip.
 * The batch is repeated for at least SPAN microseconds.
 */
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct {
  int x, y, to_x, to_y;
} Trip;

static TCOD_fov_algorithm_t algorithm;
static int width, height;
static float amount;
static TCOD_Map* map;
static TCOD_path_t finder;
static TCOD_dijkstra_t dijkstra;

/* Each does one trip. Only when `count` is set does it go on to tally the result, which is no part of the timed work. */

static double path(Trip trip, int count) {
  if (!TCOD_path_compute(finder, trip.x, trip.y, trip.to_x, trip.to_y)) return NAN;
  double cost = 0;
  for (int x, y; count && TCOD_path_walk(finder, &x, &y, false); trip.x = x, trip.y = y)
    cost += x != trip.x && y != trip.y ? amount : 1;
  return cost;
}

static double field(Trip trip, int count) {
  TCOD_dijkstra_compute(dijkstra, trip.x, trip.y);
  int reached = 0;
  for (int i = 0; count && i < width * height; i++)
    reached += TCOD_dijkstra_get_distance(dijkstra, i % width, i / width) >= 0;
  return reached;
}

static double sight(Trip trip, int count) {
  TCOD_map_compute_fov(map, trip.x, trip.y, (int)amount, true, algorithm);
  int seen = 0;
  for (int i = 0; count && i < width * height; i++) seen += TCOD_map_is_in_fov(map, i % width, i / width);
  return seen;
}

static int next_number(void) {
  int number;
  if (scanf("%d", &number) == 1) return number;
  fputs("libtcod: the input is cut short\n", stderr);
  exit(2);
}

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  double (*work)(Trip, int) = !strcmp(argv[1], "path") ? path : !strcmp(argv[1], "field") ? field : sight;
  algorithm = !strcmp(argv[1], "symmetric") ? FOV_SYMMETRIC_SHADOWCAST : FOV_SHADOW;
  amount = atof(argv[2]);
  width = next_number();
  height = next_number();
  const int count = next_number();
  map = TCOD_map_new(width, height);
  for (int i = 0; i < width * height; i++) {
    const bool open = next_number();
    TCOD_map_set_properties(map, i % width, i / width, open, open);
  }
  Trip* trips = malloc(count * sizeof(Trip));
  for (Trip* trip = trips; trip < trips + count; trip++) {
    trip->x = next_number();
    trip->y = next_number();
    trip->to_x = next_number();
    trip->to_y = next_number();
  }
  finder = TCOD_path_new_using_map(map, amount);
  dijkstra = TCOD_dijkstra_new(map, amount);

  /* Tallying also warms the caches. */
  double tally = 0;
  for (int i = 0; i < count; i++) tally += work(trips[i], 1);
  const clock_t start = clock();
  double spent = 0;
  int batches = 0;
  do {
    for (int i = 0; i < count; i++) work(trips[i], 0);
    batches++;
    spent = (clock() - start) * 1e6 / CLOCKS_PER_SEC;
  } while (spent < atof(argv[3]));
  printf("%f %f\n", tally, spent / batches);
  return 0;
}
