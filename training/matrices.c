/* Matrix products for training, in whole numbers of 8 bits. An Arm processor with the i8mm
   instructions multiplies those several times faster than floats, and the rounding is small
   beside the noise of a batch. Other processors get the same sums from plain loops. */
#include <math.h>
#include <stdint.h>
#include <string.h>

#define TILE 8
#define BLOCK (TILE * TILE)
/* One tile's operand for this many terms stays in the first-level cache. */
#define CACHED_TERMS 2400
/* Values past this many deviations are clipped, or one outlier would round the rest to nothing. */
#define REACH 32
#define LANES 64

#ifdef __ARM_FEATURE_MATMUL_INT8
#include <arm_neon.h>

static inline void round_block(const float *from, long stride, float factor, int8_t *to) {
  for (int row = 0; row < TILE; row++, from += stride) {
    int32x4_t low = vcvtnq_s32_f32(vmulq_n_f32(vld1q_f32(from), factor));
    int32x4_t high = vcvtnq_s32_f32(vmulq_n_f32(vld1q_f32(from + 4), factor));
    vst1_s8(to + row * TILE, vqmovn_s16(vqmovn_high_s32(vqmovn_s32(low), high)));
  }
}

static inline void turn_block(const int8_t *from, int8_t *to) {
  int8x16x4_t block = vld1q_s8_x4(from);
  const uint8x16_t columns = {0, 8, 16, 24, 32, 40, 48, 56, 1, 9, 17, 25, 33, 41, 49, 57};
  for (int i = 0; i < 4; i++) vst1q_s8(to + 16 * i, vqtbl4q_s8(block, columns + (uint8_t)(2 * i)));
}

static inline void add_tile(const int8_t **as, const int8_t **bs, int pairs, long a_at, long b_at,
                            int terms, float scale, float *out, long stride, int fresh) {
  int32x4_t sums[4][4];
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < 4; j++) sums[i][j] = vdupq_n_s32(0);
  for (int pair = 0; pair < pairs; pair++) {
    const int8_t *a = as[pair] + a_at, *b = bs[pair] + b_at;
    for (int term = 0; term < terms; term += TILE, a += BLOCK, b += BLOCK)
      for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
          sums[i][j] = vmmlaq_s32(sums[i][j], vld1q_s8(a + 16 * i), vld1q_s8(b + 16 * j));
  }
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < 4; j += 2) {
      float *top = out + 2 * i * stride + 2 * j, *bottom = top + stride;
      int32x4_t upper = vcombine_s32(vget_low_s32(sums[i][j]), vget_low_s32(sums[i][j + 1]));
      int32x4_t lower = vcombine_s32(vget_high_s32(sums[i][j]), vget_high_s32(sums[i][j + 1]));
      float32x4_t none = vdupq_n_f32(0);
      vst1q_f32(top, vfmaq_n_f32(fresh ? none : vld1q_f32(top), vcvtq_f32_s32(upper), scale));
      vst1q_f32(bottom, vfmaq_n_f32(fresh ? none : vld1q_f32(bottom), vcvtq_f32_s32(lower), scale));
    }
}
#else
static inline void round_block(const float *from, long stride, float factor, int8_t *to) {
  for (int row = 0; row < TILE; row++)
    for (int i = 0; i < TILE; i++)
      to[row * TILE + i] = rintf(fminf(fmaxf(from[row * stride + i] * factor, -128), 127));
}

static inline void turn_block(const int8_t *from, int8_t *to) {
  for (int row = 0; row < TILE; row++)
    for (int i = 0; i < TILE; i++) to[i * TILE + row] = from[row * TILE + i];
}

static inline void add_tile(const int8_t **as, const int8_t **bs, int pairs, long a_at, long b_at,
                            int terms, float scale, float *out, long stride, int fresh) {
  int32_t sums[TILE][TILE] = {{0}};
  for (int pair = 0; pair < pairs; pair++) {
    const int8_t *a = as[pair] + a_at, *b = bs[pair] + b_at;
    for (int term = 0; term < terms; term += TILE, a += BLOCK, b += BLOCK)
      for (int i = 0; i < TILE; i++)
        for (int j = 0; j < TILE; j++)
          for (int k = 0; k < TILE; k++) sums[i][j] += a[i * TILE + k] * b[j * TILE + k];
  }
  for (int i = 0; i < TILE; i++)
    for (int j = 0; j < TILE; j++)
      out[i * stride + j] = sums[i][j] * scale + (fresh ? 0 : out[i * stride + j]);
}
#endif

/* Rounds a matrix of rows x terms into blocks of 8 x 8, and gives the scale that undoes it. */
void pack(const float *from, int8_t *to, float *scale, long rows, long terms) {
  float top = 0, squares = 0;
  float tops[LANES] = {0}, sums[LANES] = {0};
  for (long first = 0; first < rows * terms; first += LANES)
#pragma GCC unroll 1
    for (int i = 0; i < LANES; i++) {
      tops[i] = fmaxf(tops[i], fabsf(from[first + i]));
      sums[i] += from[first + i] * from[first + i];
    }
  for (int i = 0; i < LANES; i++) top = fmaxf(top, tops[i]), squares += sums[i];
  top = fminf(top, REACH * sqrtf(squares / (rows * terms))) + 1e-20f;
  *scale = top / 127;
  for (long row = 0; row < rows; row += TILE)
    for (long term = 0; term < terms; term += TILE, to += BLOCK)
      round_block(from + row * terms + term, terms, 127 / top, to);
}

/* Transposes each of `count` packed matrices. */
void turn(const int8_t *from, int8_t *to, long count, long rows, long terms) {
  for (long matrix = 0; matrix < count; matrix++, to += rows * terms)
    for (long row = 0; row < rows; row += TILE)
      for (long term = 0; term < terms; term += TILE, from += BLOCK)
        turn_block(from, to + term * rows + row * TILE);
}

/* out[n] is the sum of a[i] times the transpose of b[j] over the pairs (i, j) that lie from
   starts[n] to starts[n + 1]. A convolution and both of its gradients are sums of this kind. */
void contract(const int8_t *a, const int8_t *b, const float *a_scale, const float *b_scale,
              float *out, const int64_t *starts, const int64_t *pairs, long outputs, long rows,
              long columns, long terms) {
  const int8_t *as[CACHED_TERMS / TILE], *bs[CACHED_TERMS / TILE];
  long most = terms > CACHED_TERMS ? 1 : CACHED_TERMS / terms;
  float scale = *a_scale * *b_scale;
  for (long n = 0; n < outputs; n++, out += rows * columns) {
    if (starts[n] == starts[n + 1]) memset(out, 0, rows * columns * sizeof(float));
    for (long first = starts[n]; first < starts[n + 1]; first += most) {
      int count = 0;
      for (long pair = first; pair < starts[n + 1] && count < most; pair++, count++) {
        as[count] = a + pairs[2 * pair] * rows * terms;
        bs[count] = b + pairs[2 * pair + 1] * columns * terms;
      }
      for (long row = 0; row < rows; row += TILE)
        for (long column = 0; column < columns; column += TILE)
          add_tile(as, bs, count, row * terms, column * terms, terms, scale,
                   out + row * columns + column, columns, first == starts[n]);
    }
  }
}
