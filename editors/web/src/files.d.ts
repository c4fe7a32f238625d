// The bundler turns an imported maze into its text.
declare module "*.maze" {
  const text: string;
  export default text;
}
