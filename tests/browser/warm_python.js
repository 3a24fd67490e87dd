// Python takes seconds to start. So one tab, the lender, keeps a worker running, and the page of
// each test borrows it in place of starting its first.

function lendWorker() {
  const channel = new BroadcastChannel("warm python");
  let worker;
  let borrower;
  let isIdle = false;
  const reply = (message) => channel.postMessage({ to: borrower, message });
  const end = () => {
    if (worker) worker.onmessage = worker.onerror = null;
    worker?.terminate();
    isIdle = false;
  };
  channel.onmessage = ({ data: { from, address, message } }) => {
    if (address) {
      borrower = from;
      if (isIdle) return reply({ kind: "ready" });
      end();
      worker = new Worker(address, { type: "module" });
      worker.onmessage = ({ data }) => {
        isIdle = ["ready", "result", "error"].includes(data.kind);
        reply(data);
      };
      worker.onerror = ({ message }) => reply({ kind: "crash", value: message });
    } else if (from === borrower && message) {
      isIdle = false;
      worker.postMessage(message);
    } else if (from === borrower) end();
  };
}

function borrowWorker() {
  const RealWorker = Worker;
  let isBorrowed = false;
  window.Worker = class {
    constructor(address, options) {
      if (isBorrowed) return new RealWorker(address, options);
      isBorrowed = true;
      this.id = Math.random();
      this.channel = new BroadcastChannel("warm python");
      this.channel.onmessage = ({ data: { to, message } }) => {
        if (to === this.id) this.onmessage?.({ data: message });
      };
      this.channel.postMessage({ from: this.id, address: new URL(address, location).href });
    }

    postMessage(message) {
      this.channel.postMessage({ from: this.id, message });
    }

    terminate() {
      this.channel.postMessage({ from: this.id });
      this.channel.close();
      isBorrowed = false;
    }
  };
}
