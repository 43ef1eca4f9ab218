// Input controls. The Python counterpart is halfwave_viewer/controls/fields.py.

import { isOffline } from "./dom";
import type { Context } from "./panel";

type State = {
  kind: "text" | "scale" | "select" | "segments" | "tick";
  label: string;
  value: string | boolean;
  /** The sequence number of the last user edit that `value` reflects. */
  heard: number;
  disabled: boolean;
  options?: string[];
  placeholder?: string;
  span?: [number, number] | null;
};
type SendValue = (value: string | boolean) => void;
type Control = { elements: HTMLElement[]; update(state: State): void; isEditing?(): boolean };

const DRAG_DEBOUNCE_MILLISECONDS = 150;

function render({ model }: Context<State, { value: string | boolean; turn: number }>): HTMLElement {
  const { kind, label } = model.state;
  let sequenceNumber = model.state.heard;
  const sendValue: SendValue = (value) => model.send_msg({ value, turn: ++sequenceNumber });
  const { elements, update, isEditing } = {
    text: createTextInput,
    scale: createLogSlider,
    select: createSelect,
    segments: createSegmentedControl,
    tick: createCheckbox,
  }[kind](label, sendValue, () => syncFromModel());
  const root = createElement("fieldset", { className: kind }, ...elements);
  const syncFromModel = () => {
    root.disabled = model.state.disabled;
    // While offline, revert to the server's last state, which matches the computed result.
    const isAcknowledged = model.state.heard >= sequenceNumber || isOffline();
    if (isAcknowledged && !isEditing?.()) update(model.state);
  };
  model.on("state", syncFromModel);
  addEventListener("offline-changed", syncFromModel);
  model.on("remove", () => removeEventListener("offline-changed", syncFromModel));
  syncFromModel();
  return root;
}

function createTextInput(label: string, sendValue: SendValue, onEditEnd: () => void): Control & { input: HTMLInputElement } {
  const input = createElement("input", { type: "text", autocomplete: "off", spellcheck: false });
  let [isTyping, isDirty] = [false, false];
  const finishEditing = () => {
    if (isDirty) sendValue(input.value);
    isTyping = isDirty = false;
    onEditEnd();
  };
  input.onfocus = input.onpointerdown = () => (isTyping = true);
  input.oninput = () => (isTyping = isDirty = true);
  input.onblur = finishEditing;
  input.onkeydown = ({ key }) => {
    isTyping = true;
    if (key === "Enter") finishEditing(), input.select();
    if (key === "Escape") (isDirty = false), input.blur();
  };
  const update = ({ value }: State) => {
    if (input.value === value) return;
    input.value = String(value);
    if (input.matches(":focus")) input.select();
  };
  return { elements: [wrapInLabel(label, input)], update, isEditing: () => isTyping, input };
}

/** Create a number input with a logarithmic slider. Values are debounced during a drag. */
function createLogSlider(label: string, sendValue: SendValue, onEditEnd: () => void): Control {
  const textControl = createTextInput(label, sendValue, onEditEnd);
  const slider = createElement("input", { type: "range", min: "0", max: "1", step: "0.005", value: "0", ariaLabel: `Slide ${label}` });
  let [low, high, isDragging, debounceTimer] = [1e-3, 1, false, 0];
  const updateTrackFill = () => slider.style.setProperty("--played", `${100 * slider.valueAsNumber}%`);
  const commitValue = () => {
    clearTimeout(debounceTimer);
    if (debounceTimer) sendValue(textControl.input.value);
    debounceTimer = 0;
  };
  slider.oninput = () => {
    textControl.input.value = String(Number((low * (high / low) ** slider.valueAsNumber).toPrecision(3)));
    updateTrackFill();
    clearTimeout(debounceTimer);
    debounceTimer = setTimeout(commitValue, DRAG_DEBOUNCE_MILLISECONDS);
  };
  slider.onpointerdown = () => (isDragging = true);
  slider.onpointerup = slider.onpointercancel = slider.onblur = () => ((isDragging = false), commitValue(), onEditEnd());
  const update = (state: State) => {
    const value = Number(state.value);
    textControl.update(state);
    slider.disabled = !state.span;
    textControl.input.placeholder = state.placeholder ?? "";
    if (state.span && !value) {
      [low, high] = state.span;
      slider.valueAsNumber = 0;
    } else if (state.span && value > 0) {
      [low, high] = [Math.min(state.span[0], value), Math.max(state.span[1], value)];
      slider.valueAsNumber = Math.log(value / low) / Math.log(high / low);
    }
    updateTrackFill();
  };
  return {
    elements: [...textControl.elements, slider],
    update,
    isEditing: () => isDragging || debounceTimer > 0 || textControl.isEditing!(),
  };
}

function createSelect(label: string, sendValue: SendValue): Control {
  const dropdown = createElement("select", { ariaLabel: label, onchange: () => sendValue(dropdown.value) });
  const update = ({ options = [], value }: State) => {
    const currentOptions = [...dropdown.options].map((option) => option.value);
    if (String(currentOptions) !== String(options)) dropdown.replaceChildren(...options.map((name) => new Option(name, name)));
    if (dropdown.value !== value) dropdown.value = String(value);
  };
  return { elements: [wrapInLabel(label, dropdown)], update };
}

function createSegmentedControl(label: string, sendValue: SendValue): Control {
  const group = createElement("div", { role: "group", ariaLabel: label });
  const setPressed = (selected: unknown) => {
    for (const button of group.children) button.ariaPressed = String(button.textContent === selected);
  };
  const update = ({ options = [], value }: State) => {
    for (const name of group.children.length ? [] : options) {
      group.append(createElement("button", { onclick: () => (setPressed(name), sendValue(name)) }, name));
    }
    setPressed(value);
  };
  return { elements: [group], update };
}

function createCheckbox(label: string, sendValue: SendValue): Control {
  const checkbox = createElement("input", { type: "checkbox", onchange: () => sendValue(checkbox.checked) });
  return { elements: [createElement("label", {}, checkbox, label)], update: ({ value }) => (checkbox.checked = Boolean(value)) };
}

function wrapInLabel(label: string, control: HTMLElement): HTMLElement {
  return createElement("label", {}, createElement("span", {}, label), control);
}

function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export default { Field: { render } };
