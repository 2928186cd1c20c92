# The paths that a search keeps, and how they become Python's objects.

cdef extern from "Python.h":
    list PyList_New(Py_ssize_t size)
    int PyList_SetItem(list, Py_ssize_t at, PyObject *item) except -1  # it takes the item over
    PyObject *new_number "PyLong_FromLong"(long value) except NULL

cdef struct Found:
    Numbers paths  # a run of cells for each path that is kept
    Numbers spellings  # a run of letters for each
    Numbers points  # one 64-bit number for each, as a run of two, where they follow the path
    int count

cdef struct Record:  # one path of a `Found`
    uint64_t head  # the first eight bytes of `text` as a number, which settle most comparisons
    const char *text  # its word in UTF-8, which sorts as Python's strings do
    const int *path  # a run of cells
    int number, size, letters


cdef void free_found(Found *found) noexcept:
    free(found.paths.items)
    free(found.spellings.items)
    free(found.points.items)


cdef list read_path(const int *run, int tiles):
    """Turns a run of cells into tiles, by leaving out the later letters of each tile."""
    cdef int place, length = 0
    for place in range(1, run[0] + 1):
        length += run[place] < tiles
    cdef list path = PyList_New(length)
    length = 0
    for place in range(1, run[0] + 1):
        if run[place] < tiles:
            PyList_SetItem(path, length, new_number(run[place]))
            length += 1
    return path


cdef list read_paths(const Numbers *runs, int tiles):
    """Turns runs of cells into paths of tiles."""
    cdef size_t at = 0
    paths = []
    while at < runs.size:
        paths.append(tuple(read_path(runs.items + at, tiles)))
        at += runs.items[at] + 1
    return paths


cdef int compare_records(const void *first, const void *second) noexcept nogil:
    """Orders by word, and the paths of one word as they were found."""
    cdef const Record *one = <const Record *>first
    cdef const Record *other = <const Record *>second
    if one.head != other.head:
        return -1 if one.head < other.head else 1
    return strcmp(one.text, other.text) or one.number - other.number


cdef void sort_records(
    const Found *found, const char *letters, int width, Record *records, char *texts
) noexcept nogil:
    """Spells each path's word into `texts`, which starts as zeros, and sorts the records.

    `letters` has `width` bytes for each letter: its UTF-8, and then one NUL or more.
    """
    cdef const int *run = found.spellings.items
    cdef const int *path = found.paths.items
    cdef const char *letter
    cdef int place, size, count = 0
    cdef uint64_t head
    while run < found.spellings.items + found.spellings.size:
        size = 0
        for place in range(1, run[0] + 1):
            letter = letters + run[place] * width
            while letter[0]:
                texts[size] = letter[0]
                size += 1
                letter += 1
        head = 0
        for place in range(8):
            head = head << 8 | <uint8_t>texts[min(place, size)]
        records[count] = Record(head, texts, path, count, size, run[0])
        count += 1
        texts += size + 1
        run += run[0] + 1
        path += path[0] + 1
    qsort(records, count, sizeof(Record), compare_records)


cdef object read_solution(const TrieSearch *s, trie):
    """Returns the words that were found, in sorted order.

    Where points follow the path, a word may have several records, each better than the last: the
    first is its witness, and the last is its best path.
    """
    cdef bytes letters = trie.padded_letters
    cdef int at, width = len(letters) // max(len(trie.alphabet), 1)
    cdef int64_t best
    cdef const Record *record
    cdef list words = [], witnesses = [], points = [], best_paths = []
    cdef Owner memory = Owner()
    cdef Record *records = <Record *>memory.allocate(s.found.count, sizeof(Record))
    cdef char *texts = <char *>memory.allocate(s.found.spellings.size, max(width - 1, 1))
    sort_records(&s.found, letters, width, records, texts)
    for at in range(s.found.count):
        record = records + at
        if not s.by_path or not at or strcmp(record.text, (record - 1).text):
            words.append(PyUnicode_DecodeUTF8(record.text, record.size, NULL))
            witnesses.append(read_path(record.path, s.cells.tiles))
        if not s.by_path:
            points.append(length_points(s.worth, record.letters))
        elif at + 1 == s.found.count or strcmp(record.text, (record + 1).text):
            memcpy(&best, s.found.points.items + 3 * record.number + 1, sizeof(best))
            points.append(best)
            best_paths.append(read_path(record.path, s.cells.tiles))
    return Solution(words, witnesses, points, best_paths)
