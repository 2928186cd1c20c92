/** These take about as long as the first window's, beside which they run. */

import "../panel.test.ts";
import "../games.test.ts";
import "../panelAndFile.test.ts";
