<!-- @component What can be done with a whole pack. -->
<script lang="ts">
  import { Braces, Download, Settings2, Trash } from "@lucide/svelte";
  import { untrack } from "svelte";
  import * as api from "../api/prep/homebrew";
  import Dialog from "../ui/Dialog.svelte";
  import { saveFile } from "../browser/download";
  import { attempt, notices } from "../ui/notices.svelte";
  import { Typing } from "../browser/autosave";
  import { packLink } from "./links";

  const { pack, onchange }: { pack: api.Pack; onchange: (pack: api.Pack) => void } = $props();
  const id = $derived(pack.id);
  const routes = $derived(api.pack(id));
  let open = $state(false);

  const typing = $derived.by(() => {
    const own = routes;
    return new Typing(id, async (key, text) => {
      if (key === "name" && !text.trim()) return false;
      return attempt(async () => onchange(await own.change({ [key]: text.trim() })));
    });
  });
  $effect(() => {
    const own = typing;
    untrack(() => own.resume());
  });

  const share = () =>
    attempt(async () => saveFile(`${pack.name}.toml`, await routes.file(), "application/toml"));

  async function saveSchema() {
    const text = JSON.stringify(await api.packSchema(pack.rules), null, 2);
    saveFile(`${pack.rules}-pack.schema.json`, text, "application/json");
  }

  async function remove() {
    const [{ id, name }, own] = [pack, routes];
    await own.change({ deleted: true });
    location.hash = packLink("");
    const undo = async () => {
      await own.change({ deleted: false });
      location.hash = packLink(id);
    };
    notices.current = { text: `Deleted “${name}”.`, undo: () => attempt(undo) };
  }
</script>

<button class="button" onclick={share}><Download /> Export</button>
<button
  class="button quiet square"
  aria-label="About this pack"
  title="About this pack"
  onclick={() => (open = true)}
>
  <Settings2 />
</button>

{#if open}
  <Dialog title="About this pack" width={480} onclose={() => (open = false)}>
    <label class="stack muted">
      Pack name
      <input maxlength="80" {...typing.box("name", pack.name)} />
    </label>
    <label class="stack muted">
      What it is, for those you share it with
      <textarea maxlength="4000" {...typing.box("about", pack.about)}></textarea>
    </label>
    <div class="row wrap">
      <button class="button quiet" onclick={() => attempt(saveSchema)}>
        <Braces /> JSON Schema
      </button>
      <span class="grow"></span>
      <button class="button quiet" onclick={() => attempt(remove)}><Trash /> Delete pack</button>
    </div>
  </Dialog>
{/if}

<style>
  label {
    gap: 3px;
  }

  input,
  textarea {
    color: var(--text);
  }

  textarea {
    height: 90px;
    padding-block: 6px;
  }
</style>
