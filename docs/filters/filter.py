# A filter for: sweptlab audit --exec "python3 filter.py"
import csv, sys
from detector import first_touch  # yours: a time, or None

rows, out = csv.reader(sys.stdin), csv.writer(sys.stdout)
out.writerow(next(rows) + ["time"])
for row in rows:
    # ax, ay, avx, avy, ar, bx, by, bvx, bvy, br, dt
    out.writerow(row + [first_touch(*map(float, row[1:]))])
