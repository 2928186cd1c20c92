# The flat trie; `engine/trie.py` describes the layout.

cdef extern from "worklist.h" nogil:
    enum: WL_LETTERS
    ctypedef struct wl_node:
        uint32_t mask, first

# The characters of a string, in one byte each or else in two, the low one first.
cdef struct Text:
    const uint8_t *data
    size_t size
    bint is_wide

cdef struct Words:
    const wl_node *nodes
    const uint16_t *labels
    int size, letters, count, longest


cdef Words view_trie(trie) except *:
    """Points at the arrays of a `Trie`, which the caller keeps alive."""
    labels = trie.labels
    return Words(
        nodes=<const wl_node *>address_of(trie.nodes),
        labels=<const uint16_t *>address_of(labels),
        size=len(labels),
        letters=len(trie.alphabet),
        count=trie.count,
        longest=trie.longest,
    )


cdef inline bint ends_word(const Words *words, uint32_t node) noexcept nogil:
    return words.nodes[node].mask >> 31


cdef inline uint32_t child_for(const Words *words, uint32_t node, int letter) noexcept nogil:
    """Returns the child that has a letter, or 0 if there is none."""
    cdef uint32_t bits = words.nodes[node].mask, low = words.nodes[node].first, high, middle
    if letter < WL_LETTERS:
        if not bits >> letter & 1:
            return 0
        bits &= (1u << letter) - 1
        bits -= bits >> 1 & 0x55555555u
        bits = (bits & 0x33333333u) + (bits >> 2 & 0x33333333u)
        return low + (<uint32_t>(((bits + (bits >> 4)) & 0x0f0f0f0fu) * 0x01010101u) >> 24)
    high = words.nodes[node + 1].first
    while low < high:
        middle = low + (high - low) // 2
        if words.labels[middle] == letter:
            return middle
        if words.labels[middle] < letter:
            low = middle + 1
        else:
            high = middle
    return 0


cdef inline uint32_t code_at(Text text, size_t at) noexcept nogil:
    if text.is_wide:
        return text.data[2 * at] | text.data[2 * at + 1] << 8
    return text.data[at]


cdef int lay_words(Text text, uint32_t *cursor, wl_node *nodes, uint16_t *labels) noexcept nogil:
    """Gives each new prefix the next place on its level, and returns the number of words.

    Without `nodes` it only counts. It returns -1 if a word is too long.
    """
    cdef uint32_t trail[LONGEST + 1]
    cdef size_t at = 0, previous = 0
    cdef uint32_t code
    cdef int depth, count = 0
    trail[0] = 0
    while at < text.size:
        depth = 0
        code = code_at(text, at)
        while at and code and code == code_at(text, previous + depth):
            depth += 1
            code = code_at(text, at + depth)
        count += code != 0
        while code:
            if depth == LONGEST:
                return -1
            trail[depth + 1] = cursor[depth + 1]
            cursor[depth + 1] += 1
            if nodes != NULL:
                labels[trail[depth + 1]] = code - 1
                nodes[trail[depth + 1]].first = cursor[depth + 2]
                if code <= WL_LETTERS:
                    nodes[trail[depth]].mask |= 1u << (code - 1)
            depth += 1
            code = code_at(text, at + depth)
        if nodes != NULL:
            nodes[trail[depth]].mask |= 0x80000000u
        previous = at
        at += depth + 1
    return count


def lay_out_trie(str coded):
    """Lays words out in two passes: one to size the levels, and one to fill them."""
    cdef Text text = Text(data=NULL, size=len(coded), is_wide=not coded.isascii())
    if text.is_wide:
        wide = coded.encode("utf-16-le")  # no alphabet is so large that it reaches the surrogates
        text.data = <const uint8_t *>PyBytes_AsString(wide)
    else:  # ASCII is read in place, since a copy of a long list would take much memory
        text.data = <const uint8_t *>PyUnicode_AsUTF8AndSize(coded, NULL)
    cdef uint32_t cursor[LONGEST + 2]
    cdef uint32_t size = 1
    cdef int count, level, longest = 0
    memset(cursor, 0, sizeof(cursor))
    with nogil:
        count = lay_words(text, cursor, NULL, NULL)
    if count < 0:
        raise ValueError(f"A word is longer than {<int>LONGEST} letters.")
    for level in range(1, LONGEST + 2):
        longest += cursor[level] != 0
        cursor[level], size = size, size + cursor[level]
    node_bytes = PyBytes_FromStringAndSize(NULL, (<size_t>size + 1) * sizeof(wl_node))
    label_bytes = PyBytes_FromStringAndSize(NULL, <size_t>size * sizeof(uint16_t))
    cdef wl_node *nodes = <wl_node *>PyBytes_AsString(node_bytes)
    cdef uint16_t *labels = <uint16_t *>PyBytes_AsString(label_bytes)
    with nogil:
        memset(nodes, 0, (<size_t>size + 1) * sizeof(wl_node))
        labels[0] = 0
        nodes[0].first = 1
        nodes[size].first = size
        lay_words(text, cursor, nodes, labels)
    return TrieLayout(node_bytes, label_bytes, count, longest)


def word_ends(trie, spellings):
    """Returns the node at which each sequence of letters ends as a word of a trie, or else 0."""
    cdef Words words = view_trie(trie)
    cdef dict codes = trie.codes
    cdef uint32_t node
    cdef list answers = []
    for letters in spellings:
        node = 0
        for letter in letters:
            code = codes.get(letter)
            node = 0 if code is None else child_for(&words, node, code)
            if not node:
                break
        answers.append(node if ends_word(&words, node) else 0)
    return answers
