// The extension's preview, in a frame.

import "./host";
import "../../../vscode/page/main";
