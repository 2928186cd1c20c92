/** A folder that is not trusted needs a window of its own. */

import "../trust.test.ts";
