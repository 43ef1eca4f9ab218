// The bundler turns these files into strings.
declare module "*.css" { const text: string; export default text; }
declare module "*.glsl" { const text: string; export default text; }
declare module "*.html" { const text: string; export default text; }
declare module "*.woff2" { const base64: string; export default base64; }
