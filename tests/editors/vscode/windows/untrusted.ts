/** A folder that is not trusted needs a window of its own. Once it is trusted, its settings can choose the server. */

import "../trust.test.ts";
import "../oldServer.test.ts";
