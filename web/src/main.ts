import "@fontsource-variable/exo-2";
import "@fontsource-variable/inter";
import "./theme.css";
import "./base.css";
import { mount } from "svelte";
import App from "./App.svelte";
import { guardPresses } from "./browser/presses";

guardPresses();
mount(App, { target: document.body });
