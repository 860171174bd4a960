/* The guesser's view of a drawing. src/game/party/ai/picture.ts draws the same for players. */
#include <math.h>
#include <stdint.h>
#include <string.h>

#define SIDE 34
#define SPAN 31.0f
#define SLANTS 4
#define ENDS 4
#define BENDS 5
#define CHANNELS 6
#define CELLS (SIDE / 2)
#define FEATURES (4 * CHANNELS)
#define FULL_SPOT 1.5f

static void ink(float picture[SIDE][SIDE][CHANNELS], float x0, float y0, float x1, float y1) {
  float dx = x1 - x0, dy = y1 - y0, square = dx * dx + dy * dy;
  float inverse = square > 1e-9f ? 1 / square : 0;
  float level = (dx * dx - dy * dy) * inverse, diagonal = 2 * dx * dy * inverse;
  float slants[SLANTS] = {level, -level, diagonal, -diagonal};
  if (inverse == 0)
    for (int s = 0; s < SLANTS; s++) slants[s] = 0.5f;
  int left = floorf(fminf(x0, x1)), right = ceilf(fmaxf(x0, x1));
  for (int y = floorf(fminf(y0, y1)); y <= ceilf(fmaxf(y0, y1)); y++)
    for (int x = left; x <= right; x++) {
      float along = fminf(fmaxf(((x - x0) * dx + (y - y0) * dy) * inverse, 0), 1);
      float ex = x - x0 - along * dx, ey = y - y0 - along * dy, away = ex * ex + ey * ey;
      if (away >= 1) continue;
      float cover = 1 - sqrtf(away);
      for (int s = 0; s < SLANTS; s++)
        picture[y][x][s] = fmaxf(picture[y][x][s], cover * slants[s]);
    }
}

static void spot(float picture[SIDE][SIDE][CHANNELS], float x0, float y0, int channel,
                 float strength) {
  for (int y = y0; y <= (int)y0 + 1; y++)
    for (int x = x0; x <= (int)x0 + 1; x++) {
      float share = (1 - fabsf(x - x0)) * (1 - fabsf(y - y0));
      picture[y][x][channel] = fminf(picture[y][x][channel] + share * strength, FULL_SPOT);
    }
}

static float bend(const float *x, const float *y) {
  float ax = x[0] - x[-1], ay = y[0] - y[-1], bx = x[1] - x[0], by = y[1] - y[0];
  return 1 - (ax * bx + ay * by) / sqrtf((ax * ax + ay * ay) * (bx * bx + by * by) + 1e-9f);
}

/* Draws `counts[n]` points from `firsts[n]` on, through the 2 x 2 matrix `warps[n]`. A point is
   x, y and whether it starts a stroke. `out` is cell, drawing, feature. */
void draw(const uint8_t *points, const int64_t *firsts, const int64_t *counts, const float *warps,
          float *out, long drawings) {
  for (long n = 0; n < drawings; n++) {
    const uint8_t *point = points + 3 * firsts[n];
    const float *warp = warps + 4 * n;
    long count = counts[n];
    float xs[count], ys[count], left = 1e9f, right = -1e9f, top = 1e9f, bottom = -1e9f;
    for (long i = 0; i < count; i++) {
      xs[i] = warp[0] * point[3 * i] + warp[1] * point[3 * i + 1];
      ys[i] = warp[2] * point[3 * i] + warp[3] * point[3 * i + 1];
      left = fminf(left, xs[i]), right = fmaxf(right, xs[i]);
      top = fminf(top, ys[i]), bottom = fmaxf(bottom, ys[i]);
    }
    float scale = SPAN / fmaxf(fmaxf(right - left, bottom - top), 1e-3f);
    for (long i = 0; i < count; i++) {
      xs[i] = (xs[i] - (left + right) / 2) * scale + (SIDE - 1) / 2.0f;
      ys[i] = (ys[i] - (top + bottom) / 2) * scale + (SIDE - 1) / 2.0f;
    }
    float picture[SIDE][SIDE][CHANNELS] = {{{0}}};
    for (long i = 0; i < count; i++) {
      int before = !point[3 * i + 2], after = i + 1 < count && !point[3 * i + 5];
      if (before || !after) ink(picture, xs[i - before], ys[i - before], xs[i], ys[i]);
      if (before && after)
        spot(picture, xs[i], ys[i], BENDS, bend(xs + i, ys + i));
      else
        spot(picture, xs[i], ys[i], ENDS, FULL_SPOT);
    }
    for (int y = 0; y < SIDE; y++)
      for (int x = 0; x < CELLS; x++)
        memcpy(out + ((y / 2 * CELLS + x) * drawings + n) * FEATURES + y % 2 * 2 * CHANNELS,
               picture[y][2 * x], 2 * CHANNELS * sizeof(float));
  }
}
