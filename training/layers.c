/* The steps between matrix products, each fused into as few passes over memory as it allows. */
#include <math.h>

#define FOR(i, n) for (long i = 0; i < (n); i++)
#define IN const float *restrict
#define OUT float *restrict

/* out = relu(batch norm of z + skip). `skip` may be null. */
void norm(IN z, IN skip, IN gain, IN bias, OUT out, OUT mean, OUT variance, long rows, long width) {
  float scale[width], shift[width];
  FOR(c, width) mean[c] = variance[c] = 0;
  for (long r = 0; r < rows; r += 4) FOR(c, width) {
      const float *at = z + r * width + c;
      float p = at[0], q = at[width], s = at[2 * width], t = at[3 * width];
      mean[c] += p + q + s + t;
      variance[c] += p * p + q * q + s * s + t * t;
    }
  FOR(c, width) {
    mean[c] /= rows;
    variance[c] = fmaxf(variance[c] / rows - mean[c] * mean[c], 0) + 1e-5f;
    scale[c] = gain[c] / sqrtf(variance[c]);
    shift[c] = bias[c] - mean[c] * scale[c];
  }
  FOR(r, rows) FOR(c, width) {
    long i = r * width + c;
    out[i] = fmaxf(z[i] * scale[c] + shift[c] + (skip ? skip[i] : 0), 0);
  }
}

/* Turns `z` into its gradient. `skip_slope` may be null. */
void norm_slopes(IN slope, IN out, OUT z, IN gain, IN mean, IN variance, OUT skip_slope,
                 OUT gain_slope, OUT bias_slope, long rows, long width) {
  float scale[width], tilt[width], shift[width];
  FOR(c, width) gain_slope[c] = bias_slope[c] = 0;
  for (long r = 0; r < rows; r += 4) FOR(c, width) {
      float plain = 0, weighted = 0;
      FOR(k, 4) {
        long i = (r + k) * width + c;
        float given = slope[i], passed = out[i] > 0 ? given : 0;
        plain += passed;
        weighted += passed * z[i];
      }
      bias_slope[c] += plain;
      gain_slope[c] += weighted;
    }
  FOR(c, width) {
    float inverse = 1 / sqrtf(variance[c]);
    gain_slope[c] = (gain_slope[c] - mean[c] * bias_slope[c]) * inverse;
    scale[c] = gain[c] * inverse;
    tilt[c] = -scale[c] * inverse * gain_slope[c] / rows;
    shift[c] = -scale[c] * bias_slope[c] / rows - tilt[c] * mean[c];
  }
  FOR(r, rows) FOR(c, width) {
    long i = r * width + c;
    float given = slope[i], passed = out[i] > 0 ? given : 0;
    if (skip_slope) skip_slope[i] = passed;
    z[i] = passed * scale[c] + z[i] * tilt[c] + shift[c];
  }
}

/* Lambert's continued fraction: within 0.0001 of tanh, and the compiler can vectorize it. */
static inline float squash(float given) {
  float x = fminf(fmaxf(given, -4.97f), 4.97f), s = x * x;
  return x * (135135 + s * (17325 + s * (378 + s))) / (135135 + s * (62370 + s * (3150 + s * 28)));
}

static inline float gate(float x) { return 0.5f + 0.5f * squash(0.5f * x); }

/* One LSTM step. Each row of `sums` is input, forget, candidate, output; `gates` gets them open. */
void remember(IN sums, OUT gates, IN before, OUT memory, OUT state, long rows, long width) {
  FOR(r, rows) {
    const float *s = sums + 4 * r * width;
    float *g = gates + 4 * r * width;
    FOR(c, 2 * width) g[c] = gate(s[c]);
    FOR(c, width) g[2 * width + c] = squash(s[2 * width + c]);
    FOR(c, width) g[3 * width + c] = gate(s[3 * width + c]);
    FOR(c, width) {
      long i = r * width + c;
      memory[i] = g[width + c] * before[i] + g[c] * g[2 * width + c];
      state[i] = g[3 * width + c] * squash(memory[i]);
    }
  }
}

/* Turns `gates` into the gradient of their sums, and carries `memory_slope` one step back. */
void remember_slopes(IN state_slope, OUT memory_slope, OUT gates, IN before, IN memory, long rows,
                     long width) {
  FOR(r, rows) {
    float *g = gates + 4 * r * width;
#pragma GCC ivdep
    FOR(c, width) {
      long i = r * width + c;
      float enter = g[c], keep = g[width + c], news = g[2 * width + c], show = g[3 * width + c];
      float shown = squash(memory[i]);
      float slope = memory_slope[i] + state_slope[i] * show * (1 - shown * shown);
      g[c] = slope * news * enter * (1 - enter);
      g[width + c] = slope * before[i] * keep * (1 - keep);
      g[2 * width + c] = slope * enter * (1 - news * news);
      g[3 * width + c] = state_slope[i] * shown * show * (1 - show);
      memory_slope[i] = slope * keep;
    }
  }
}
