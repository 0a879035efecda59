declare module "*.java?raw" {
  const text: string;
  export default text;
}
