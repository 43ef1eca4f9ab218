import * as shell from "./shell";
import { loadFonts } from "./theme";
import * as viewportComponent from "./viewport-component";

export { play } from "./recording";

loadFonts();

// Panel looks each component up by the name of its Python class.
export default { StageCanvas: viewportComponent, Shell: shell };
