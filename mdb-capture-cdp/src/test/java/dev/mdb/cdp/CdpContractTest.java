package dev.mdb.cdp;

import dev.mdb.contract.BrowserBackendContract;
import dev.mdb.spi.CaptureBackend;

class CdpContractTest extends BrowserBackendContract {
    @Override
    protected CaptureBackend backend() {
        return new CdpBackend();
    }
}
