/* A filter for: sweptlab audit --float32 --exec ./filter */
#include <stdio.h>
#include <string.h>
float first_touch(const float *a, const float *b, float dt); /* yours: x, y, vx, vy, r; -1 for a miss */

int main(void) {
  char line[1024];
  if (scanf(" %1023[^\n]", line) == 1) printf("%s,time\n", line);
  for (float n[11]; scanf(" %1023[^\n]", line) == 1;) {
    char *at = line;
    for (int i = 0; i < 11; i++) sscanf(at = strchr(at, ',') + 1, "%f", n + i);
    printf("%s,%.9g\n", line, first_touch(n, n + 5, n[10]));
  }
}
