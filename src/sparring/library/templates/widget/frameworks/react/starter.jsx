export default function Widget() {
  return <p>Coming soon.</p>;
}
