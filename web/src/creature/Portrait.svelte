<!-- @component A square portrait by its picture's id, or the first letter of a name without one. -->
<script lang="ts">
  import { portraitAt } from "../api/portraits.svelte";
  import Avatar from "../ui/Avatar.svelte";

  interface Props {
    portrait?: string | null;
    name: string;
    size: number;
  }
  const { portrait, name, size }: Props = $props();
  const picture = portraitAt(() => portrait);
</script>

<Avatar src={picture.url} {name} {size} />
