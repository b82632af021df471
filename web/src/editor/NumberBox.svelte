<!-- @component A whole number within its bounds, or none while the box is empty. -->
<script lang="ts">
  interface Props {
    value: number | null;
    min?: number;
    max?: number;
    placeholder?: string;
    onchange: (value: number | null) => void;
  }
  const { value, min = 0, max = 1_000_000, placeholder, onchange }: Props = $props();

  const bounded = (n: number) => (isNaN(n) ? null : Math.min(max, Math.max(min, Math.round(n))));
</script>

<input
  type="number"
  {min}
  {max}
  {placeholder}
  {value}
  oninput={({ currentTarget }) => onchange(bounded(currentTarget.valueAsNumber))}
  onblur={({ currentTarget }) => (currentTarget.value = String(value ?? ""))}
/>
