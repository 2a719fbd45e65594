# Model-written, in HumanEval's format. A task with no entry point asks for prose.
tasks:
  - task_id: running_max
    entry_point: running_max
    prompt: |
      def running_max(values):
          """Return a list whose item i is the largest of the first i + 1 values."""
    canonical_solution: |2
          return [max(values[:i + 1]) for i in range(len(values))]
    test: |
      def check(candidate):
          assert candidate([2, 1, 5, 3]) == [2, 2, 5, 5]
          assert candidate([]) == []
  - task_id: initials
    entry_point: initials
    prompt: |
      def initials(name):
          """Return the upper-case first letters of the words of a name, joined without spaces."""
    canonical_solution: |2
          return ''.join(w[0].upper() for w in name.split())
    test: |
      def check(candidate):
          assert candidate('ada king lovelace') == 'AKL'
          assert candidate('') == ''
  - task_id: clock
    entry_point: clock
    prompt: |
      def clock(minutes):
          """Return the time of day that many minutes after midnight as 'HH:MM', wrapping at 24 hours."""
    canonical_solution: |2
          return '%02d:%02d' % divmod(minutes % 1440, 60)
    test: |
      def check(candidate):
          assert candidate(75) == '01:15'
          assert candidate(1445) == '00:05'
  - task_id: chunks
    entry_point: chunks
    prompt: |
      def chunks(items, size):
          """Return the list cut into consecutive lists of the given size; the last may be shorter."""
    canonical_solution: |2
          return [items[i:i + size] for i in range(0, len(items), size)]
    test: |
      def check(candidate):
          assert candidate([1, 2, 3, 4, 5], 2) == [[1, 2], [3, 4], [5]]
          assert candidate([], 3) == []
  - task_id: without_repeats
    entry_point: without_repeats
    prompt: |
      def without_repeats(items):
          """Return the list with only the first occurrence of each item, in order."""
    canonical_solution: |2
          return list(dict.fromkeys(items))
    test: |
      def check(candidate):
          assert candidate([3, 1, 3, 2, 1]) == [3, 1, 2]
          assert candidate([]) == []
  - task_id: gaps
    entry_point: gaps
    prompt: |
      def gaps(values):
          """Return the differences between each number and the one before it."""
    canonical_solution: |2
          return [b - a for a, b in zip(values, values[1:])]
    test: |
      def check(candidate):
          assert candidate([1, 4, 9]) == [3, 5]
          assert candidate([7]) == []
  - task_id: mask_tail
    entry_point: mask_tail
    prompt: |
      def mask_tail(text, shown):
          """Return the text with every character but the last `shown` replaced by '*'."""
    canonical_solution: |2
          return '*' * max(len(text) - shown, 0) + text[max(len(text) - shown, 0):]
    test: |
      def check(candidate):
          assert candidate('12345678', 2) == '******78'
          assert candidate('ab', 5) == 'ab'
          assert candidate('ab', 0) == '**'
  - task_id: invert
    entry_point: invert
    prompt: |
      def invert(mapping):
          """Return a dict from each value to the sorted list of the keys that have it."""
    canonical_solution: |2
          return {v: sorted(k for k in mapping if mapping[k] == v) for v in mapping.values()}
    test: |
      def check(candidate):
          assert candidate({'b': 1, 'a': 1, 'c': 2}) == {1: ['a', 'b'], 2: ['c']}
          assert candidate({}) == {}
  - task_id: rotate_left
    entry_point: rotate_left
    prompt: |
      def rotate_left(items, steps):
          """Return the list rotated left by that many steps."""
    canonical_solution: |2
          return items and items[steps % len(items):] + items[:steps % len(items)]
    test: |
      def check(candidate):
          assert candidate([1, 2, 3], 4) == [2, 3, 1]
          assert candidate([], 2) == []
  - task_id: shared_prefix
    entry_point: shared_prefix
    prompt: |
      def shared_prefix(a, b):
          """Return the longest text with which both strings start."""
    canonical_solution: |2
          return __import__('os').path.commonprefix([a, b])
    test: |
      def check(candidate):
          assert candidate('garden', 'garlic') == 'gar'
          assert candidate('a', 'b') == ''
  - task_id: digit_product
    entry_point: digit_product
    prompt: |
      def digit_product(n):
          """Return the product of the decimal digits of a whole number that is not negative."""
    canonical_solution: |2
          return __import__('math').prod(map(int, str(n)))
    test: |
      def check(candidate):
          assert candidate(234) == 24
          assert candidate(0) == 0
  - task_id: clamp_all
    entry_point: clamp_all
    prompt: |
      def clamp_all(values, low, high):
          """Return the values with each moved into the range from low to high."""
    canonical_solution: |2
          return [min(max(v, low), high) for v in values]
    test: |
      def check(candidate):
          assert candidate([-1, 5, 12], 0, 10) == [0, 5, 10]
          assert candidate([], 0, 1) == []
  - task_id: word_lengths
    entry_point: word_lengths
    prompt: |
      def word_lengths(text):
          """Return a dict from each lower-cased word of the text to its length. Words are parted by spaces."""
    canonical_solution: |2
          return {w: len(w) for w in text.lower().split()}
    test: |
      def check(candidate):
          assert candidate('To be to') == {'to': 2, 'be': 2}
          assert candidate('') == {}
  - task_id: split_bill
    entry_point: split_bill
    prompt: |
      def split_bill(cents, people):
          """Return each person's share in cents, as even as can be, the larger shares first."""
    canonical_solution: |2
          return [cents // people + (i < cents % people) for i in range(people)]
    test: |
      def check(candidate):
          assert candidate(100, 3) == [34, 33, 33]
          assert candidate(4, 2) == [2, 2]
  - task_id: overlap
    entry_point: overlap
    prompt: |
      def overlap(a, b):
          """Given two ranges as (start, end) pairs, return the length that they share, or 0."""
    canonical_solution: |2
          return max(min(a[1], b[1]) - max(a[0], b[0]), 0)
    test: |
      def check(candidate):
          assert candidate((1, 5), (3, 9)) == 2
          assert candidate((1, 2), (4, 6)) == 0
  - task_id: transpose
    entry_point: transpose
    prompt: |
      def transpose(rows):
          """Return the columns of a rectangular list of lists, as lists."""
    canonical_solution: |2
          return [list(c) for c in zip(*rows)]
    test: |
      def check(candidate):
          assert candidate([[1, 2], [3, 4]]) == [[1, 3], [2, 4]]
          assert candidate([]) == []
  - task_id: slug
    entry_point: slug
    prompt: |
      def slug(title):
          """Return the title's words in lower case, joined by hyphens. Words are parted by spaces."""
    canonical_solution: |2
          return '-'.join(title.lower().split())
    test: |
      def check(candidate):
          assert candidate(' Tea  for Two') == 'tea-for-two'
          assert candidate('') == ''
  - task_id: count_peaks
    entry_point: count_peaks
    prompt: |
      def count_peaks(values):
          """Return how many values are larger than both their neighbours."""
    canonical_solution: |2
          return sum(a < b > c for a, b, c in zip(values, values[1:], values[2:]))
    test: |
      def check(candidate):
          assert candidate([1, 3, 2, 4, 1]) == 2
          assert candidate([5, 1]) == 0
  - task_id: missing_numbers
    entry_point: missing_numbers
    prompt: |
      def missing_numbers(values, n):
          """Return the numbers from 1 to n that are not among the values, in order."""
    canonical_solution: |2
          return [i for i in range(1, n + 1) if i not in values]
    test: |
      def check(candidate):
          assert candidate([2, 4], 5) == [1, 3, 5]
          assert candidate([1], 1) == []
  - task_id: version_newer
    entry_point: version_newer
    prompt: |
      def version_newer(a, b):
          """Given two versions such as '1.10.2' with equally many parts, return whether the first is newer."""
    canonical_solution: |2
          return list(map(int, a.split('.'))) > list(map(int, b.split('.')))
    test: |
      def check(candidate):
          assert candidate('1.10.0', '1.9.9') == True
          assert candidate('2.0', '2.0') == False
  - {task_id: late_parcel, prompt: "Write a note that tells a customer that their parcel is three days late."}
  - {task_id: houseplants, prompt: "Explain how to keep a houseplant alive during a two-week holiday."}
  - {task_id: team_move, prompt: "Announce to a team that its weekly meeting moves from Monday to Thursday."}
  - {task_id: first_run, prompt: "Advise a beginner on preparing for a first five-kilometre run."}
  - {task_id: backups, prompt: "Explain to a small shop why it should test its backups."}
  - {task_id: library_card, prompt: "Describe how to join a public library and what it offers."}
